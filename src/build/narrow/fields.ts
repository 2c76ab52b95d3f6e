import type { Constraints } from '../../model/constraints.ts';
import { declaredToken, isResource } from '../../model/lookup.ts';
import { groupBy } from '../../model/maps.ts';
import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { findTypeUses, type TypeUse } from '../../model/type-uses.ts';
import type { NamedType, ObjectType, TypeRef } from '../../model/types.ts';
import { mentions, wordsIn } from './mentions.ts';

type Path = string[];

/** Where fields are declared. */
interface Place {
  holder: ApiSymbol | ObjectType;
  /** How the token of a copy that is made here starts. */
  token: string;
  /** The holder is a copy, so its types are also the original's. */
  isCopy?: boolean;
}

/** Takes fields out of a release, in place. A shared type is copied first, for the others' sake. */
export class FieldRemover {
  readonly #release: Release;
  readonly #types: Map<string, NamedType>;
  readonly #uses: Map<NamedType, TypeUse[]>;

  constructor(release: Release) {
    this.#release = release;
    this.#types = new Map(release.types.map((type) => [type.token, type]));
    this.#uses = findTypeUses(release);
  }

  fromType(holder: ObjectType, paths: Path[]): void {
    holder.properties = this.#kept(holder.properties, paths, { holder, token: `${holder.token}#` });
  }

  fromSymbol(holder: ApiSymbol, paths: Path[]): void {
    const place = { holder, token: `${holder.token}#` };
    for (const key of ['inputs', 'outputs'] as const)
      holder[key] = this.#kept(holder[key], paths, place);
    if (!isResource(holder)) return;
    for (const key of ['state', 'listInputs', 'identity'] as const)
      holder[key] &&= this.#kept(holder[key], paths, place);
    if (holder.kind === 'provider')
      this.#release.configuration = this.#kept(this.#release.configuration, paths, place);
    holder.methods = holder.methods.filter((method) => {
      const inner = pathsBelow(paths, method.name);
      const within = { holder, token: `${place.token}${method.name}.` };
      for (const key of ['inputs', 'outputs'] as const)
        method[key] = this.#kept(method[key], inner, within);
      return inner.every((path) => path.length > 0);
    });
    dropRules(holder.constraints, paths);
    const kind = holder.kubernetes;
    if (!kind) return;
    kind.columns &&= silentOn(kind.columns, paths);
    kind.selectableFields &&= silentOn(kind.selectableFields, paths);
    if (speaksOf(kind.scalePaths, paths)) delete kind.scalePaths;
  }

  #kept(properties: Property[], paths: Path[], place: Place): Property[] {
    return properties.filter((property) => {
      const inner = pathsBelow(paths, property.name);
      if (inner.length === 0) return true;
      if (inner.some((path) => path.length === 0)) {
        place.holder.hasHiddenFields = true;
        return false;
      }
      if (speaksOf([property.default, property.example], inner))
        property.default = property.example = property.exact = undefined;
      this.#within(property.type, inner, place, property.name);
      return true;
    });
  }

  #within(ref: TypeRef, paths: Path[], place: Place, name: string): void {
    dropRules(ref.constraints, paths);
    if ('element' in ref) this.#within(ref.element, paths, place, name);
    if (ref.kind === 'union') for (const it of ref.members) this.#within(it, paths, place, name);
    if (ref.kind !== 'named') return;
    const type = this.#types.get(ref.token);
    if (type?.kind !== 'object') return;
    if (!type.properties.some((it) => pathsBelow(paths, it.name).length > 0)) return;
    const token = place.token + name;
    const isElsewhere = ({ user, property }: TypeUse) =>
      property?.name !== name ||
      (user === 'configuration' ? place.holder.kind !== 'provider' : user !== place.holder);
    const isCopy = place.isCopy === true || (this.#uses.get(type) ?? []).some(isElsewhere);
    const holder = isCopy ? this.#copy(type, token) : type;
    ref.token = holder.token;
    // The fields of one of Kubernetes' own types would be a link away.
    delete holder.coreType;
    holder.properties = this.#kept(holder.properties, paths, {
      holder,
      token: `${token}.`,
      isCopy,
    });
  }

  /** An input and its output share one copy, and the members of a union have one each. */
  #copy(type: ObjectType, token: string): ObjectType {
    const earlier = this.#types.get(token);
    if (earlier?.kind === 'object' && earlier.name === type.name && earlier !== type)
      return earlier;
    if (earlier) return this.#copy(type, `${token}.${type.name}`);
    const copy = { ...structuredClone(type), token, copyOf: declaredToken(type) };
    this.#types.set(token, copy);
    this.#release.types.push(copy);
    return copy;
  }
}

export function pathsByOwner<Owner>(covered: { owner: Owner; path: Path }[]): [Owner, Path[]][] {
  const groups = [...groupBy(covered, ({ owner }) => owner)];
  return groups.map(([owner, group]) => [owner, group.map(({ path }) => path)]);
}

function pathsBelow(paths: Path[], name: string): Path[] {
  return paths.filter(([first]) => first === name).map((path) => path.slice(1));
}

/** Whether any text in a value mentions one of the paths. */
function speaksOf(value: unknown, paths: Path[]): boolean {
  const words = wordsIn(JSON.stringify([value]));
  return paths.some((path) => mentions(words, path));
}

function silentOn<Item>(items: Item[], paths: Path[]): Item[] | undefined {
  const kept = items.filter((item) => !speaksOf(item, paths));
  return kept.length > 0 ? kept : undefined;
}

function dropRules(constraints: Constraints | undefined, paths: Path[]): void {
  if (!constraints) return;
  constraints.rules &&= silentOn(constraints.rules, paths);
  constraints.choices &&= silentOn(constraints.choices, paths);
  constraints.combinations &&= silentOn(constraints.combinations, paths);
  for (const key of ['listKeys', 'values', 'elementDefault'] as const)
    if (speaksOf(constraints[key], paths)) constraints[key] = undefined;
}
