import { blocksOf } from '../../../values/hcl/index.ts';
import { fieldOf, fieldsOf, textOf, type Value } from '../../../values/tree.ts';

/** What a module needs, declares and calls. */
export function readStructure(body: Value) {
  const settings = blocksOf(body, 'terraform', 0).map((it) => it.body);
  const requirements = {
    terraform: settings.flatMap((it) => textOf(fieldOf(it, 'required_version')) ?? []),
    providers: settings
      .flatMap((it) => blocksOf(it, 'required_providers', 0))
      .flatMap((block) => fieldsOf(block.body))
      // The old form is a version alone.
      .map(([name, it]) => ({ name, ...originOf(it), ...(textOf(it) && { version: textOf(it) }) })),
  };
  const resources = ['resource', 'data', 'ephemeral'].flatMap((keyword) =>
    blocksOf(body, keyword, 2).map(({ labels: [type, name] }) => ({ keyword, type, name })),
  );
  const calls = blocksOf(body, 'module', 1).map((it) => ({
    name: it.labels[0],
    ...originOf(it.body),
  }));
  return { requirements, resources, calls };
}

function originOf(value: Value) {
  return { source: textOf(fieldOf(value, 'source')), version: textOf(fieldOf(value, 'version')) };
}
