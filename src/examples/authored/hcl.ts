import type { JsonValue } from '../../model/property.ts';
import { blocksOf, readHcl } from '../../values/hcl/index.ts';
import { namesIn } from '../../values/hcl/formula.ts';
import { fieldsOf, type Value } from '../../values/tree.ts';
import type { Entries } from './literals.ts';

/** Each block of an example with its inputs, in order. Examples are often fragments, with faults. */
export function blocksIn(code: string): { token: string; inputs: Entries; body: Value }[] {
  const file = readHcl(code, () => undefined);
  /** The value of a reference such as `vault_mount.pki.path`, once the code has given it. */
  const given = new Map<string, JsonValue>();

  function entriesOf(object: Value): Entries {
    return Object.fromEntries(fieldsOf(object).map(([name, field]) => [name, shown(field)]));
  }

  function shown(value: Value): JsonValue {
    switch (value.kind) {
      case 'object':
        return entriesOf(value);
      case 'list':
        // Of a repeated block, the first stands for all.
        return value.isBlocks ? shown(value.items[0] as Value) : value.items.map(shown);
      case 'hole':
        return given.get(namesIn(value).join('.')) ?? null;
      case 'scalar':
        // Text that needs escapes makes no plain example.
        return /[\\\n\r\t]|\$\{/.test(String(value.value)) ? null : value.value;
    }
  }

  return ['resource', 'data', 'ephemeral', 'provider']
    .flatMap((keyword) =>
      blocksOf(file, keyword, keyword === 'provider' ? 1 : 2).map((it) => ({ ...it, keyword })),
    )
    .sort((left, right) => left.body.line - right.body.line)
    .map(({ keyword, labels: [type = '', label], body }) => {
      const token = keyword === 'resource' ? type : `${keyword}.${type}`;
      const inputs = entriesOf(body);
      for (const [name, value] of Object.entries(inputs))
        given.set(`${token}.${label}.${name}`, value);
      return { token, inputs, body };
    });
}
