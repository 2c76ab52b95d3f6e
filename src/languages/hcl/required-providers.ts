import type { Snippet } from '../../model/language.ts';
import type { Release } from '../../model/release.ts';
import { publishedVersion } from '../shared/install.ts';
import { localName } from './names.ts';
import { assignments, block, quoted } from './syntax.ts';

export function requiredProviders(release: Release): Snippet | undefined {
  const source = release.terraform?.source;
  // A built-in provider needs no entry, and an entry without a source would guess the publisher.
  if (source === undefined || source.startsWith('terraform.io/builtin/')) return undefined;
  const version = publishedVersion(release);
  const settings: [string, string][] = [['source', quoted(source)]];
  if (version) settings.push(['version', quoted(version)]);
  const entry = block(`${localName(release)} =`, assignments(settings));
  return { syntax: 'hcl', code: block('terraform', block('required_providers', entry)).join('\n') };
}
