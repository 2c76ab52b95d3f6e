import { both } from '../../model/pair.ts';
import { breaking, loosened, tightened, type Sides, type Verdict } from '../verdict.ts';
import type { Constrained } from './constrained.ts';
import type { OldValue } from './proof/old-values.ts';

/** How the API server prunes, fills in and merges what a list, map or object holds. */
export function compareContainers({ sides, pair, self, differ, report }: Constrained): void {
  if (pair[1].shallow && !pair[0].shallow && heldObjects(self)) {
    const verdict = tightened(sides, 'Objects below undeclared keys are now emptied');
    report('constraint-changed', [false, true], verdict, 'shallow');
  }

  const keys = both(pair, (it) => it.listKeys?.toSorted());
  if (differ(keys)) {
    const event = keys[0]
      ? `The key that tells items apart ${keys[1] ? 'changed' : 'was removed'}`
      : 'A key that tells items apart was added';
    const verdict = keys[1] ? tightened(sides, event) : mergesOtherwise(sides, event);
    report('constraint-changed', keys, verdict, 'listKeys');
  }
  if (differ(both(pair, (it) => it.atomic))) {
    const types = both(pair, (it) => (it.atomic ? 'atomic' : 'granular'));
    report('constraint-changed', types, mergesOtherwise(sides, 'The map type changed'), 'atomic');
  }

  const defaults = both(pair, (it) => it.elementDefault);
  if (differ(defaults)) {
    const verdict = tightened(sides, 'The default for a null entry changed');
    report('constraint-changed', defaults, verdict, 'elementDefault');
  }
}

function heldObjects({ types, constraints }: OldValue): boolean {
  const held = types?.[0].kind === 'map' ? types[0].element : undefined;
  if (constraints?.freeForm || !held) return constraints?.freeForm === true;
  return held.kind === 'primitive' ? held.constraints?.freeForm === true : held.kind !== 'union';
}

/** For a change of how server-side apply merges what several managers set. */
function mergesOtherwise(sides: Sides, event: string): Verdict {
  return sides.input
    ? breaking(`${event}, so server-side apply merges it differently.`)
    : loosened(sides, event);
}
