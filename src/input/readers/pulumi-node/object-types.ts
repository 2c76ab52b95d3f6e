import { groupBy } from '../../../model/maps.ts';
import type { Property } from '../../../model/property.ts';
import type { ObjectType } from '../../../model/types.ts';
import type { TokenScheme } from '../pulumi-sdk/tokens.ts';
import { entriesOf, returnedBy } from './code.ts';
import { copyOfProperties } from '../copies.ts';
import { readInterface } from './properties.ts';
import { docsOf, type Declaration, type Unit } from './unit.ts';
import { valueFactsOf, withFacts, type ValueFacts } from './value-facts.ts';

/** One of the up to three interfaces that an SDK makes of an object type. */
export interface Variant {
  side: 'inputs' | 'outputs';
  folder: string;
  name: string;
  description?: string;
  properties: Property[];
  takesOutputs: boolean;
}

/** Reads `types/input` or `types/output`, in which modules are namespaces. */
export function readVariants(unit: Unit, side: Variant['side'], code: Declaration[]): Variant[] {
  const defaults = readDefaults(code);
  return unit.declarations.flatMap(({ node, statement, namespaces }) => {
    if (node.type !== 'TSInterfaceDeclaration') return [];
    const { name } = node.id;
    const text = unit.script.text.slice(node.start, node.end);
    const takesOutputs =
      side === 'inputs' && (name.endsWith('Args') || text.includes('pulumi.Input<'));
    const facts = defaults.get(defaultsKey(namespaces, `${name}ProvideDefaults`));
    const properties = withFacts(readInterface(node, unit, takesOutputs), facts);
    const { description } = docsOf(unit, statement);
    return { side, folder: namespaces.join('/'), name, description, properties, takesOutputs };
  });
}

function readDefaults(code: Declaration[]): Map<string, Map<string, ValueFacts>> {
  const defaults = new Map<string, Map<string, ValueFacts>>();
  for (const { node, namespaces } of code) {
    if (node.type !== 'FunctionDeclaration' || !node.id) continue;
    const entries = entriesOf(returnedBy(node.body));
    const facts = new Map(entries.map(([name, value]) => [name, valueFactsOf(value)]));
    defaults.set(defaultsKey(namespaces, node.id.name), facts);
  }
  return defaults;
}

/** The function's name is the type's, with its leading capitals lowered. */
function defaultsKey(namespaces: string[], name: string): string {
  return [...namespaces, name.toLowerCase()].join('.');
}

/** Whether inputs that take `Output`s go without the `Args` suffix, as in a compatibility mode. */
export function hasBareInputs(variants: Variant[]): boolean | undefined {
  const inputs = variants.filter(({ takesOutputs }) => takesOutputs);
  return inputs.length > 0 ? inputs.some(({ name }) => !name.endsWith('Args')) : undefined;
}

/** Makes one type of each type's variants, and gives it under every name that refers to it. */
export function mergeVariants(
  variants: Variant[],
  scheme: TokenScheme,
  isBare: boolean,
): Map<string, ObjectType> {
  const byReference = new Map(variants.map((variant) => [referenceTo(variant), variant]));

  /** A type's own name can end in `Args` too. */
  function typeName(variant: Variant): string {
    const { side, name } = variant;
    if (side === 'outputs' || !name.endsWith('Args')) return name;
    const stem = name.slice(0, -'Args'.length);
    const sibling = (other: string) => byReference.get(referenceTo({ ...variant, name: other }));
    const isSuffixed = isBare
      ? namesIn(sibling(stem)) === namesIn(variant)
      : namesIn(sibling(`${name}Args`)) !== namesIn(variant);
    return isSuffixed ? stem : name;
  }

  const groups = groupBy(variants, (variant) => `${variant.folder}/${typeName(variant)}`);
  const types = new Map<string, ObjectType>();
  for (const members of groups.values()) {
    const identity = scheme.guessType(members[0].folder, typeName(members[0]));
    const sides = (['input', 'output'] as const).filter((side) =>
      members.some((variant) => variant.side === `${side}s`),
    );
    const type: ObjectType = {
      kind: 'object',
      ...identity,
      ...merge(members, identity.name),
      sides,
    };
    for (const variant of members) types.set(referenceTo(variant), type);
  }
  return types;
}

function referenceTo({ side, folder, name }: Variant): string {
  return folder ? `${side}/${folder}/${name}` : `${side}/${name}`;
}

function namesIn(variant: Variant | undefined): string | undefined {
  return variant?.properties.map(({ name }) => name).join();
}

function merge(variants: Variant[], name: string) {
  const input =
    variants.find(({ takesOutputs }) => takesOutputs) ??
    variants.find(({ side }) => side === 'inputs');
  const output = variants.find(({ side }) => side === 'outputs');
  // Inputs know more: their defaults, which levels are plain, and the members of unions.
  const { description, properties: declared = [] } = input ?? output ?? {};
  const properties = copyOfProperties(declared);
  if (!input || !output) return { description, properties };
  const [inputs, outputs] = [requiredIn(input), requiredIn(output)];
  if (inputs.join() === outputs.join()) return { description, properties };
  // The bridge requires of a resource's type what its inputs do, and of a function's what results have.
  if (!/^get[A-Z]/.test(name)) return { description, properties, typescriptRequired: { outputs } };
  const required = new Set(outputs);
  return {
    description,
    properties: properties.map((it) => ({ ...it, required: required.has(it.name) })),
    typescriptRequired: { inputs },
  };
}

function requiredIn({ properties }: Variant): string[] {
  return properties.filter(({ required }) => required).map(({ name }) => name);
}
