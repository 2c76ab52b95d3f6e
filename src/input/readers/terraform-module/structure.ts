import type { Dependency, TerraformModule } from '../../../model/terraform-module.ts';
import { blocksOf } from '../../../values/hcl/index.ts';
import { fieldOf, fieldsOf, itemsOf, textAt, textOf, type Value } from '../../../values/tree.ts';
import { defined } from '../defined.ts';
import type { Code } from './declarations.ts';

/** What a module needs, declares and calls. */
export function readStructure({ declared, written }: Code): Omit<TerraformModule, 'path'> {
  const settings = declared('terraform').map((it) => it.body);
  const providers = settings
    .flatMap((it) => blocksOf(it, 'required_providers', 0))
    .flatMap((block) => fieldsOf(block.body));
  const requirements = {
    terraform: settings.flatMap((it) => textAt(it, 'required_version') ?? []),
    providers: Array.from(new Map(providers), ([name, it]) => {
      const aliases = itemsOf(fieldOf(it, 'configuration_aliases')).flatMap(
        (a) => written(a) ?? [],
      );
      return { ...dependencyOf(name, it), ...(aliases.length > 0 && { aliases }) };
    }),
  };
  const resources = (['resource', 'data', 'ephemeral'] as const).flatMap((keyword) =>
    declared(keyword).map(({ labels: [type = '', name = ''], body }) => {
      const repeats = (['count', 'for_each'] as const).find((it) => fieldOf(body, it));
      return { keyword, type, name, ...(repeats && { repeats }) };
    }),
  );
  const calls = declared('module').map(({ labels: [name = ''], body }) => dependencyOf(name, body));
  const moved = declared('moved').flatMap(({ body }) => {
    const [from, to] = ['from', 'to'].map((end) => written(fieldOf(body, end)));
    return from && to ? { from, to } : [];
  });
  return { requirements, resources, calls, moved };
}

function dependencyOf(name: string, value: Value): Dependency {
  // The old form of a requirement is a version alone.
  const version = textOf(fieldOf(value, 'version') ?? value);
  return defined<Dependency>({ name, source: textAt(value, 'source'), version });
}
