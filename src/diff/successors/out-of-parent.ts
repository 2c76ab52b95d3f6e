// A list is compared by itself, so a field that leaves its parent shows only among the findings.
import { groupBy } from '../../model/maps.ts';
import { looseName } from '../../model/names.ts';
import type { Change } from '../change.ts';
import { isSame } from '../matching.ts';
import { isCommonName, replacedBy } from './likeness.ts';

/** Names the likely successor of each field that moved up, or into an object beside its parent. */
export function noteMovesOut(changes: Change[]): void {
  const added = groupBy(
    changes.filter(({ kind }) => kind === 'property-added'),
    ({ symbol }) => symbol,
  );
  const moves = changes
    .filter((it) => it.kind === 'property-removed' && it.steps.length > 1 && !it.replacement)
    .flatMap((old) =>
      (added.get(old.symbol) ?? []).filter((it) => isMove(old, it)).map((now) => ({ old, now })),
    );
  for (const { old, now } of moves) {
    if (moves.filter((it) => it.old === old || it.now === now).length > 1) continue;
    old.replacement = now.steps;
    old.leavesParent = true;
    old.reason = replacedBy(now.steps);
  }
}

/** By its own name, or by its parent's and its own: `tls.cert` as `tlsCert`. */
function isMove(old: Change, now: Change): boolean {
  if (old.method !== now.method || !isSame(old.before, now.after)) return false;
  if (old.lists && !old.lists.some((list) => now.lists?.includes(list))) return false;
  const above = now.steps.slice(0, -2);
  const isNear =
    now.steps.length <= old.steps.length && isSame(above, old.steps.slice(0, above.length));
  const [own = '', name = ''] = [old.steps.at(-1), now.steps.at(-1)];
  const isJoined = looseName(name) === looseName(old.steps.slice(-2).join(''));
  return isNear && (isJoined || (name === own && !isCommonName(own)));
}
