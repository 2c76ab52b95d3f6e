import type { Property } from '../../model/property.ts';
import { releaseFact } from '../../model/questions.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { lowerFirst, upperFirst } from '../../model/text.ts';
import type { EnumMember, NamedType } from '../../model/types.ts';
import { remembering } from '../../values/remembering.ts';
import {
  collapseUnderscores,
  dotted,
  enumMemberStem,
  identifier,
  renamed,
  wordSet,
} from '../shared/identifiers.ts';
import { isResourceSite, type ExternalMember } from '../shared/members.ts';
import type { TypeForm } from '../shared/type-usage.ts';
import type { PropertySite } from '../spelling.ts';

export const keywords = wordSet(`
  _ abstract assert boolean break byte case catch char class const continue default do double else
  enum extends false final finally float for goto if implements import instanceof int interface
  long native new null package private protected public return short static strictfp super switch
  synchronized this throw throws transient true try var void volatile while`);

const objectMethods = wordSet(
  'builder clone equals finalize getClass hashCode notify notifyAll toString wait',
);

const resourceMethods = wordSet(`
  getChildResources getId getResourceName getResourceType getUrn id pulumiChildResources
  pulumiResourceName pulumiResourceType urn`);

export const javaName = remembering((name) => {
  const legal = identifier(name.replaceAll('-', ''), { dollar: true });
  return keywords.has(legal) ? `${legal}_` : legal;
});

const defaultPackage = remembering((name) => name.split('.').map(javaName).join('.'));

/** The package that holds the provider's own, and also the group of its Maven artifact. */
export function basePackage({ pulumi }: Release): string {
  return (
    pulumi?.java.basePackage?.replace(/\.$/, '') || `com.${javaName(pulumi?.namespace || 'pulumi')}`
  );
}

export function packagePath(release: Release, module: string): string {
  const { java, csharp } = release.pulumi ?? {};
  // The SDKs of other languages do not carry the renames, which in Kubernetes' follow one rule.
  const usual = csharp?.compatibility === 'kubernetes20' ? withoutDomain(module) : module;
  const root = defaultPackage(renamed(java?.packages, release.name) ?? release.name);
  const below = module && defaultPackage(renamed(java?.packages, module) ?? usual);
  return dotted(basePackage(release), root, below);
}

/** `rbac.authorization.k8s.io/v1` gives `rbac.v1`. */
function withoutDomain(module: string): string {
  const [group = '', ...rest] = module.split('/');
  return dotted(...group.split('.', 1), ...rest);
}

/** A class of another provider, whose SDK is taken to follow the defaults. */
export function externalName({ provider, module, name }: ExternalMember, folder = ''): string {
  const path = defaultPackage(module.replaceAll('/', '.'));
  return dotted('com.pulumi', javaName(provider), path, folder, javaName(name));
}

export function className(symbol: ApiSymbol): string {
  return javaName(upperFirst(symbol.name));
}

/** A module's functions are the static methods of one class. */
export function functionsClassName(release: Release, module: string): string {
  return javaName(`${upperFirst(module || release.name)}Functions`);
}

export function symbolName(symbol: ApiSymbol): string {
  return symbol.kind === 'function' ? javaName(lowerFirst(symbol.name)) : className(symbol);
}

export function qualifiedName(release: Release, symbol: ApiSymbol): string {
  const holder = symbol.kind === 'function' ? functionsClassName(release, symbol.module) : '';
  return dotted(packagePath(release, symbol.module), holder, symbolName(symbol));
}

/** The name of a property's getter and of its builder method. */
export function accessorName(property: Property, site: PropertySite): string {
  if (property.implicit) return property.name;
  const name = javaName(property.name);
  const isInherited =
    objectMethods.has(name) ||
    (resourceMethods.has(name) && site.side === 'output' && isResourceSite(site));
  return isInherited ? `${name}_` : name;
}

export function typeName(type: NamedType, form: TypeForm): string {
  const takesOutputs = type.kind === 'object' && (form === 'args' || form === 'state');
  return javaName(upperFirst(type.name)) + (takesOutputs ? 'Args' : '');
}

const isResultClass = releaseFact('Java result class', ({ types }) => {
  const classes = types.map((type) => `${type.module}:${typeName(type, 'output')}`);
  return new Map(classes.filter((name) => name.endsWith('Result')).map((name) => [name, true]));
});

/** The class of a function's result, which gives way to a type of the same name. */
export function resultClassName(release: Release, entry: ApiSymbol): string {
  const name = className(entry);
  const isTaken = isResultClass(release, `${entry.module}:${name}Result`);
  return isTaken ? `${name}InvokeResult` : `${name}Result`;
}

export function enumMemberName(member: EnumMember): string {
  return collapseUnderscores(upperFirst(javaName(enumMemberStem(member))));
}
