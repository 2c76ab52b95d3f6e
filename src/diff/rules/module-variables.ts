// The facts that only the variables and outputs of a Terraform module have.
import { both, type Pair } from '../../model/pair.ts';
import type { Property } from '../../model/property.ts';
import type { Comparison } from '../comparison.ts';
import { match } from '../matching.ts';
import type { Spot } from '../spot.ts';
import { breaking, compatible, loosened, tightened, type Verdict } from '../verdict.ts';
import { quotedMessage } from './validation-rules.ts';

export function compareVariable(comparison: Comparison, spot: Spot, pair: Pair<Property>): void {
  const [before, after] = pair;
  if (before.nullable !== after.nullable) {
    const verdict: Verdict = { ...judgeNull(pair), detail: 'nullable' };
    const states = both(pair, ({ nullable }) => (nullable === false ? 'not nullable' : 'nullable'));
    comparison.report(spot, 'constraint-changed', states, verdict);
  }
  comparison.reportSwitch(spot, 'access-changed', [before.ephemeral, after.ephemeral], {
    on: [
      'ephemeral',
      spot.sides.input
        ? compatible('Now also takes ephemeral values.')
        : breaking('Now ephemeral, so it can no longer be stored or exported.'),
    ],
    off: [
      'stored',
      spot.sides.input
        ? breaking('No longer takes ephemeral values.')
        : compatible('No longer ephemeral.'),
    ],
  });
  if (before.type.constraints?.checks ?? after.type.constraints?.checks)
    compareChecks(comparison, spot, pair);
}

function judgeNull([before, after]: Pair<Property>): Verdict {
  if (after.nullable === false)
    return breaking(after.required ? 'Null is now refused.' : 'A null now selects the default.');
  return before.required
    ? compatible('Null is now allowed.')
    : breaking('A null no longer selects the default.');
}

/** A condition is never evaluated, so a new one may well refuse nothing. */
function compareChecks(comparison: Comparison, spot: Spot, pair: Pair<Property>): void {
  const { removed, added } = match(
    ...both(pair, ({ type }) => type.constraints?.checks ?? []),
    ({ condition }) => condition.replace(/("(?:[^"\\]|\\.)*")|\s+/g, '$1'),
  );
  const rest = match(removed, added, ({ message }) => message);
  const at = { ...spot, keyword: { name: 'checks', depth: 0 } };
  for (const check of added) {
    const old = rest.pairs.find(([, now]) => now === check)?.[0];
    const { reason } = tightened(spot.sides, `A validation was ${old ? 'rewritten' : 'added'}`);
    const verdict = breaking(reason + quotedMessage(check));
    comparison.report(at, 'rule-changed', [old?.condition, check.condition], {
      ...verdict,
      may: true,
    });
  }
  for (const { condition } of rest.removed)
    comparison.report(
      at,
      'rule-changed',
      [condition, null],
      loosened(spot.sides, 'A validation was removed'),
    );
}
