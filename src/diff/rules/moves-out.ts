// A list is compared by itself, so a field that leaves its parent shows only among the findings.
import { groupBy } from '../../model/maps.ts';
import { looseName } from '../../model/names.ts';
import type { Change } from '../change.ts';
import { isSame } from '../matching.ts';
import { isCommonName, replacedBy } from './successors.ts';

/** Names the likely successor of each field that moved up, or into an object beside its parent. */
export function noteMovesOut(changes: Change[]): void {
  const added = groupBy(
    changes.filter(({ kind }) => kind === 'property-added'),
    ({ symbol }) => symbol,
  );
  const moves = changes
    .filter((it) => it.kind === 'property-removed' && it.steps.length > 1 && !it.replacement)
    .flatMap((old) =>
      (added.get(old.symbol) ?? []).filter((it) => isMove(old, it)).map((heir) => ({ old, heir })),
    );
  for (const { old, heir } of moves) {
    if (moves.filter((it) => it.old === old || it.heir === heir).length > 1) continue;
    old.replacement = heir.steps;
    old.leavesParent = true;
    old.reason = replacedBy(heir.steps);
  }
}

/** By its own name, or by its parent's and its own: `tls.cert` as `tlsCert`. */
function isMove(old: Change, heir: Change): boolean {
  if (old.method !== heir.method || !isSame(old.before, heir.after)) return false;
  if (old.lists && !old.lists.some((list) => heir.lists?.includes(list))) return false;
  const above = heir.steps.slice(0, -2);
  const isNear =
    heir.steps.length <= old.steps.length && isSame(above, old.steps.slice(0, above.length));
  const [own = '', name = ''] = [old.steps.at(-1), heir.steps.at(-1)];
  const isJoined = looseName(name) === looseName(old.steps.slice(-2).join(''));
  return isNear && (isJoined || (name === own && !isCommonName(own)));
}
