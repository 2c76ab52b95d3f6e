import type { Subject } from '../../diff/change.ts';
import type { PropertySite } from '../../languages/spelling.ts';
import { isAnonymous } from '../../model/lookup.ts';
import type { Property } from '../../model/property.ts';
import { listPrefix, pastKey } from '../history.ts';
import type { PageContext } from '../page-context.ts';
import { contextQuestions, type ReleaseContext } from '../release-context.ts';
import type { Link } from '../text.ts';

const pastAt = contextQuestions.define('past', ({ history }, key: string) => history?.of(key));

export function pastOf(context: ReleaseContext, kind: Subject['kind'], token: string) {
  return pastAt(context, pastKey(kind, token));
}

/** Such as "added in 1.2.0" or "added after 1.0.0". The path is empty for the symbol or type itself. */
export function milestonesOf(
  context: ReleaseContext,
  kind: Subject['kind'],
  token: string,
  path = '',
): Link[] {
  const milestones = pastOf(context, kind, token)?.milestones.get(path);
  if (!milestones) return [];
  return (['added', 'changed', 'deprecated'] as const).flatMap((name) => {
    const at = milestones[name];
    if (!at) return [];
    const when = at.after ? `after ${at.after}` : `in ${at.version}`;
    const event = at.may ? `possibly ${name}` : name;
    return { href: at.href, text: [at.apiVersion ?? [], event, when].flat().join(' ') };
  });
}

/** Changes are recorded on the symbol or named type, by the path from there. */
export function milestonesOfProperty(
  { context, whole }: PageContext,
  { name }: Property,
  { owner, side, state }: PropertySite,
): Link[] {
  if (owner === 'configuration')
    return milestonesOf(context, 'overview', context.release.name, name);
  const isType = 'kind' in owner && !('inputs' in owner);
  if (isType && !isAnonymous(owner)) return milestonesOf(context, 'type', owner.token, name);

  const home = whole.kind === 'types' ? whole.parent : whole;
  if (home.kind !== 'symbol') return [];
  const parent = owner === home.symbol ? '' : `${owner.name}${isType ? '' : '()'}.`;
  const list = listPrefix(state ? 'state' : `${side}s`);
  return milestonesOf(context, home.symbol.kind, home.symbol.token, list + parent + name);
}
