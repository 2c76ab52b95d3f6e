import { both, type Pair } from '../../model/pair.ts';
import type { Property } from '../../model/property.ts';
import type { TypeRef } from '../../model/types.ts';
import type { Comparison } from '../comparison.ts';
import type { Spot } from '../spot.ts';
import { typeText } from '../type-text.ts';
import { asBoth, breaking, loosened, tightened, type Verdict } from '../verdict.ts';
import { harmlessSwitch } from './block-syntax.ts';
import { judgeGoType } from './go-types.ts';
import { withReference } from './references.ts';
import { type Difference, walkTypes } from './type-walk.ts';

/** Reports at most one change of type. */
export function compareTypeRefs(
  comparison: Comparison,
  spot: Spot,
  types: Pair<TypeRef>,
  properties?: Pair<Property>,
): void {
  const blocks = both(types, (_, when) => properties?.[when].block ?? false);
  const differences = walkTypes(comparison, spot, types);
  if (differences.size === 0 && blocks[0] === blocks[1]) return;

  const textsOf = (qualified: boolean) =>
    both(types, (type, when) => {
      const text = typeText(comparison.releases[when], type, { qualified });
      return blocks[when] ? text.replace('object', 'block') : text;
    });
  const short = textsOf(false);
  const texts = short[0] === short[1] ? textsOf(true) : short;
  const nesting = differences.has('nesting') && comparison.ecosystemAt(spot).changes.harmOfNesting;
  const harmless = blocks[0] !== blocks[1] && properties && harmlessSwitch(properties);
  const shown = (verdict: Verdict) => withReference(comparison, spot, types, verdict);
  if (harmless && differences.size === 0) {
    comparison.report(spot, 'nesting-changed', texts, harmless);
  } else if (blocks[0] !== blocks[1] && !harmless) {
    const event = blocks[0] ? 'The block became an attribute' : 'The attribute became a block';
    const form = `${spot.steps.at(-1)} ${blocks[1] ? blockForm(types[1]) : `= ${valueForm(types[1])}`}`;
    const reason = `${event}, so it must be written as \`${form}\`.`;
    comparison.report(spot, 'nesting-changed', texts, shown(breaking(reason)));
  } else if (nesting && texts.every((text) => /object|block/.test(text))) {
    comparison.report(spot, 'nesting-changed', texts, shown(breaking(nesting)));
  } else {
    const verdict = judge(differences, spot);
    const inGo = verdict.severity === 'breaking' ? undefined : judgeGoType(comparison, types);
    comparison.report(spot, 'type-changed', texts, inGo ?? shown(verdict));
  }
}

function blockForm({ kind }: TypeRef): string {
  return kind === 'map' ? '"key" { … }' : '{ … }';
}

function valueForm(type: TypeRef): string {
  if (type.kind === 'array') return `[${valueForm(type.element)}]`;
  if (type.kind === 'map') return `{ key = ${valueForm(type.element)} }`;
  return type.kind === 'named' ? '{ … }' : '…';
}

function judge(differences: Set<Difference>, { sides, isReadBack, isFilter }: Spot): Verdict {
  if (differences.size === 1 && differences.has('wider')) {
    return sides.output || isReadBack
      ? breaking('The type is wider, so code that reads it may meet values it does not expect.')
      : loosened(sides, 'The type is wider');
  }
  if (differences.size === 1 && differences.has('narrower')) {
    return tightened(isFilter ? asBoth : sides, 'The type is narrower');
  }
  return breaking(
    `The type changed, so code that ${sides.input ? 'sets' : 'reads'} it must change.`,
  );
}
