import type { Release } from '../../model/release.ts';
import type { TerraformModule } from '../../model/terraform-module.ts';
import { publishedVersion } from '../shared/install.ts';
import { assignments, block, quoted, spaced, type Assignment } from './syntax.ts';

/** A `module` block, after the provider configurations that it must be passed. */
export function moduleCall(
  release: Release,
  module: TerraformModule,
  label: string,
  inputs: string[],
  version?: string,
): string[] {
  const { providers } = module.requirements;
  // One provider that is passed ends the inheritance of all.
  const passed = providers.some(({ aliases }) => aliases) ? providers : [];
  const names = passed.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  const sources = passed.flatMap(({ name, source }): Assignment[] =>
    source ? [[name, `{ source = ${quoted(source)} }`]] : [],
  );
  const configurations = names.map((address) => {
    const [name = '', alias] = address.split('.');
    return alias ? block(`provider ${quoted(name)}`, [`alias = ${quoted(alias)}`]) : [];
  });
  const body = spaced([
    sourceOf(release, module, publishedVersion(release, version)),
    names.length > 0 ? block('providers =', assignments(names.map((it) => [it, it]))) : [],
    inputs,
  ]);
  return spaced([
    sources.length > 0 ? block('terraform', block('required_providers', assignments(sources))) : [],
    ...configurations,
    block(`module ${quoted(label)}`, body),
  ]);
}

function sourceOf(release: Release, { source, path }: TerraformModule, version?: string): string[] {
  if (source) {
    const pin: Assignment[] = version ? [['version', quoted(version)]] : [];
    return assignments([['source', quoted(source)], ...pin]);
  }
  const { name, origin } = release;
  if (origin?.repository.endsWith(`/${name}`)) {
    const address = `git::${origin.repository}.git${path && `//${path}`}?ref=${encodeURIComponent(origin.ref)}`;
    return [`source = ${quoted(address)}`];
  }
  const folder = ['.', name, path].filter(Boolean).join('/');
  return [`source = ${quoted(folder)} # The path to your copy of the module.`];
}
