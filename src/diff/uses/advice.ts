import { definitionOf, indexOf } from '../../model/lookup.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { shorten } from '../../model/text.ts';
import type { TypeRef } from '../../model/types.ts';
import { isRetirement } from '../change.ts';
import type { Encounter } from './walk.ts';

const maxLength = 300;

/** What to write in place of a use, where the reason does not say it already. */
export function adviceOn(
  { change, former: property, type }: Encounter,
  release: Release,
  symbol: ApiSymbol | undefined,
): string | undefined {
  const former = property ?? symbol;
  const { kind, before, after, successor, replacement } = change;
  const heir = isRetirement(change) && successor && indexOf(release).resources.get(successor);
  if (heir) {
    const apiVersion = heir.inputs.find(({ name }) => name === 'apiVersion')?.constant;
    return `Write \`${heir.kubernetes && apiVersion ? `apiVersion: ${apiVersion}` : heir.token}\`.`;
  }
  if (kind === 'symbol-renamed') return `Write \`${change.symbol}\`.`;
  if (kind === 'symbol-removed' || kind === 'property-removed') {
    const notice = former?.deprecation?.replace(/\s+/g, ' ').trim();
    const sentences = [
      replacement && `Its value probably belongs in \`${replacement.join('.')}\` now.`,
      notice && `Its deprecation notice said: ${shorten(notice, maxLength)}`,
    ];
    return sentences.filter(Boolean).join(' ') || undefined;
  }
  if (kind === 'enum-value-removed') {
    const values = type ? valuesOf(release, type).map((it) => `\`${JSON.stringify(it)}\``) : [];
    return values.length > 0 ? shorten(`Write one of ${values.join(', ')}.`, maxLength) : undefined;
  }
  if (kind === 'access-changed' && after === 'not computed')
    return 'The provider handles it differently now, so look for it in the plan.';
  const hadDefault = former && 'type' in former && former.default !== undefined;
  // A text that has become an object cannot be set as it was.
  const isReshaped =
    typeof before !== 'object' && type && definitionOf(release, type)?.kind === 'object';
  if (
    kind === 'default-changed' &&
    hadDefault &&
    !isReshaped &&
    !former.secret &&
    before !== after
  ) {
    const value = JSON.stringify(former.default);
    if (value === JSON.stringify(before) && value.length < maxLength)
      return `To keep the old behaviour, set it to \`${value}\`.`;
  }
  return undefined;
}

function valuesOf(release: Release, type: TypeRef): unknown[] {
  if (type.constraints?.values) return type.constraints.values;
  if ('element' in type) return valuesOf(release, type.element);
  if (type.kind === 'union') return type.members.flatMap((member) => valuesOf(release, member));
  const named = definitionOf(release, type);
  return named?.kind === 'enum' ? named.members.map(({ value }) => value) : [];
}
