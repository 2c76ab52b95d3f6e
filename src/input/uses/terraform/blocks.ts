import { namesIn } from '../../../values/hcl/formula.ts';
import { blocksOf } from '../../../values/hcl/index.ts';
import {
  emptyObject,
  fieldOf,
  fieldsOf,
  holeAt,
  itemsOf,
  mapChildren,
  textOf,
  type Value,
} from '../../../values/tree.ts';

/** What Terraform itself reads in a block, and no schema lists. */
const metaArguments = {
  provider: ['alias', 'version', 'for_each'],
  module: ['source', 'version', 'count', 'for_each', 'providers', 'depends_on', 'lifecycle'],
  other: ['count', 'for_each', 'provider', 'depends_on', 'lifecycle', 'provisioner', 'connection'],
};

/** What a block sets for the provider or module. */
export function argumentsOf(body: Value, keyword: string): Value {
  if (keyword === 'action' || keyword === 'list')
    return withDynamicBlocks(blocksOf(body, 'config', 0)[0]?.body ?? emptyObject(body.line));
  return withDynamicBlocks(
    body,
    metaArguments[keyword === 'provider' || keyword === 'module' ? keyword : 'other'],
  );
}

/** Puts the content of each `dynamic` block where its blocks will be. */
function withDynamicBlocks(value: Value, leftOut: string[] = []): Value {
  if (value.kind === 'list') return mapChildren(value, withDynamicBlocks);
  if (value.kind !== 'object') return value;
  const dynamic = blocksOf(value, 'dynamic', 1).filter(({ body }) => fieldOf(body, 'content'));
  const fields = new Map<string, Value>();
  for (const [key, field] of value.fields) {
    const isOwn = !leftOut.includes(key) && key !== '//' && (key !== 'dynamic' || !dynamic[0]);
    if (isOwn) fields.set(key, withDynamicBlocks(field));
  }
  for (const { labels, body } of dynamic) {
    const [name = ''] = labels;
    const { line } = body;
    const content = { ...withDynamicBlocks(blocksOf(body, 'content', 0)[0]?.body ?? body), line };
    const item: Value = fieldOf(body, 'labels')
      ? { kind: 'object', line, fields: new Map([['', content]]) }
      : content;
    const fixed = fields.get(name);
    const items = [...(fixed?.kind === 'object' ? [fixed] : itemsOf(fixed)), item];
    fields.set(name, { kind: 'list', line, items, isBlocks: true, isOpen: true });
  }
  return { ...value, fields };
}

/** A body without the values that `overrides` replace. Their names stay: a base must be complete by itself. */
export function without(body: Value, overrides: Value[]): Value {
  if (body.kind !== 'object') return body;
  const replaced = new Set(
    overrides.flatMap((it) => fieldsOf(withDynamicBlocks(it)).map(([key]) => key)),
  );
  const fields = new Map(
    fieldsOf(body).map(([key, it]): [string, Value] => [
      key,
      replaced.has(key) ? holeAt(it.line) : it,
    ]),
  );
  const items = blocksOf(body, 'dynamic', 1).flatMap(
    ({ labels: [name = ''], body: block }): Value[] =>
      replaced.has(name)
        ? []
        : [{ kind: 'object', line: block.line, fields: new Map([[name, block]]) }],
  );
  if (items[0]) fields.set('dynamic', { kind: 'list', line: items[0].line, items, isBlocks: true });
  else fields.delete('dynamic');
  return { ...body, fields };
}

/** JSON, and Terraform before 0.12, write an address as a string. */
export function addressIn(value: Value | undefined): string[] {
  return (
    textOf(value)
      ?.replace(/\[[^\]]*\]|\.\d+/g, '.*')
      .split('.') ?? namesIn(value)
  );
}

/** The type in an address such as `module.net.aws_vpc.main[0]`. */
export function typeIn(address: Value | undefined): string | undefined {
  return addressIn(address)
    .filter((step) => step !== '*')
    .at(-2);
}
