import type { Snippet } from '../../model/language.ts';
import type { Release } from '../../model/release.ts';
import type { Resource } from '../../model/symbol.ts';
import { publishedVersion } from '../shared/install.ts';
import { moduleCall } from './module-call.ts';
import { block, quoted, assignments } from './syntax.ts';

/** The lines of the block that declares a symbol, around those of its inputs. */
export function declaration(
  release: Release,
  { kind, name, terraformModule }: Resource,
  label: string,
  body: string[],
  version?: string,
): string[] {
  if (terraformModule) return moduleCall(release, terraformModule, label, body, version);
  const provider = localName(release);
  const labels = `${quoted(name)} ${quoted(label)}`;
  const config = body.length > 0 ? block('config', body) : [];
  switch (kind) {
    case 'provider':
      return block(`provider ${quoted(provider)}`, body);
    case 'resource':
    case 'component':
    case 'values':
    case 'module':
      return block(`resource ${labels}`, body);
    case 'dataSource':
      return block(`data ${labels}`, body);
    case 'ephemeralResource':
      return block(`ephemeral ${labels}`, body);
    case 'action':
      return block(`action ${labels}`, config);
    case 'listResource':
      return block(`list ${labels}`, [`provider = ${provider}`, ...config]);
    case 'stateStore':
      return block(
        'terraform',
        block(`state_store ${quoted(name)}`, [
          ...block(`provider ${quoted(provider)}`, []),
          ...body,
        ]),
      );
  }
}

/** What a configuration calls the provider. The release's own name may carry a namespace. */
function localName({ name, terraform }: Release): string {
  return terraform?.source?.split('/').at(-1) ?? name;
}

export function requiredProviders(release: Release, written?: string): Snippet | undefined {
  const source = release.terraform?.source;
  // A built-in provider needs no entry, and an entry without a source would guess the publisher.
  if (source === undefined || source.startsWith('terraform.io/builtin/')) return undefined;
  const version = publishedVersion(release, written);
  const settings: [string, string][] = [['source', quoted(source)]];
  if (version) settings.push(['version', quoted(version)]);
  const entry = block(`${localName(release)} =`, assignments(settings));
  return { syntax: 'hcl', code: block('terraform', block('required_providers', entry)).join('\n') };
}
