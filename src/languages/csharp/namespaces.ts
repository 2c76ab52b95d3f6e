import type { Release } from '../../model/release.ts';
import type { ExternalRef } from '../../model/types.ts';
import { remembering } from '../../values/remembering.ts';
import { dotted, identifier, wordSet } from '../shared/identifiers.ts';
import { externalMember } from '../shared/members.ts';
import { defaultNamespace, namespacePart, packageName } from './names.ts';

/** Names that a program uses for something else, which an alias would hide or clash with. */
const taken = wordSet(`
  Archive AssetOrArchive Config Deployment FileArchive FileAsset ImmutableArray JsonDocument
  JsonElement JsonSerializer Program Pulumi System`);

/** The namespaces that a program mentions, with an alias for each package. */
export class Namespaces {
  private readonly release: Release;
  private readonly opened = new Set<string>();
  private readonly aliases = new Map<string, string>();

  constructor(release: Release) {
    this.release = release;
  }

  /** A class of .NET, by its name below `System`. */
  system(namespace: string, name: string): string {
    this.opened.add(`System.${namespace}`);
    return name;
  }

  /** A class of the release's SDK. `Inputs` has those that are passed to resources and functions. */
  own(module: string, name: string, folder: 'Inputs' | '' = ''): string {
    const { release } = this;
    const isKubernetes = release.pulumi?.csharp.compatibility === 'kubernetes20';
    const path = pathOf(namespacePart(release, module), folder, isKubernetes);
    return dotted(this.aliasOf(packageName(release)), legal(path), identifier(name));
  }

  external(type: ExternalRef): string {
    const { provider, module, name } = externalMember(type);
    const isType = type.target === 'type';
    const path = pathOf(
      defaultNamespace(module),
      isType ? 'Inputs' : '',
      provider === 'kubernetes',
    );
    const root = this.aliasOf(`Pulumi.${defaultNamespace(provider)}`);
    return dotted(root, legal(path), identifier(isType ? `${name}Args` : name));
  }

  lines(): string[] {
    const aliases = [...this.aliases].map(([alias, name]) => `${alias} = ${name}`);
    return [...[...this.opened].sort(), 'Pulumi', ...aliases.sort()].map(
      (target) => `using ${target};`,
    );
  }

  private aliasOf(packageNamespace: string): string {
    const name = legal(packageNamespace);
    const parts = name.split('.');
    const alias = parts.at(-1) ?? name;
    // Variables start in lower case, so only a capital keeps the alias apart from them.
    if (taken.has(alias) || alias === parts[0] || !/^\p{Lu}/u.test(alias)) return `global::${name}`;
    if (!this.aliases.has(alias)) this.aliases.set(alias, name);
    return this.aliases.get(alias) === name ? alias : name;
  }
}

function pathOf(module: string, folder: string, isKubernetes: boolean): string {
  return isKubernetes && folder ? dotted('Types', folder, module) : dotted(module, folder);
}

const legal = remembering((path) => dotted(...path.split('.').map((part) => identifier(part))));
