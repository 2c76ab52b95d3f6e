import type { Change } from '../../../src/api.d.ts';
import { diff } from '../../../src/index.ts';
import { isKnownToTofu } from './schema.ts';

type Sources = [before: string, after: string];

const keyOf = ({ kind, symbol, path }: Change) => `${kind} ${symbol}${path ? `.${path}` : ''}`;
const isBreaking = ({ severity }: Change) => severity === 'breaking';
const isSure = (change: Change) => !('may' in change);

/** Compares what provdoc says of two sources with `real`, the changes between their schemas. */
export async function judgeVerdicts(sources: Sources, real: Change[]) {
  const { changes: all, unread = [] } = await diff(...sources);
  const changes = all.filter(({ symbol }) => isKnownToTofu(symbol));
  const happened = new Set(real.map(keyOf));
  const breaks = new Set(real.filter(isBreaking).map(keyOf));
  const sure = changes.filter(isSure);

  const contradictions = sure.flatMap((change) => {
    const key = keyOf(change);
    const said = `${key} is called ${change.severity} ("${change.reason}")`;
    if (change.severity !== 'docs' && !happened.has(key)) return `${said}, and did not happen`;
    if (isBreaking(change) === breaks.has(key)) return [];
    return `${said}, and ${breaks.has(key) ? 'breaks' : 'breaks nothing'}`;
  });
  if (breaks.size > 0 && unread.length === 0 && !changes.some(isBreaking))
    contradictions.push(`--fail-on breaking passes, and the schemas have ${breaks.size} breaks`);

  const alarms = new Set(changes.filter(isBreaking).map(keyOf));
  return {
    contradictions,
    sure: sure.length,
    unsure: changes.length - sure.length,
    alarms: alarms.size,
    breaks: breaks.size,
    breaksNamed: [...breaks].filter((key) => alarms.has(key)).length,
  };
}
