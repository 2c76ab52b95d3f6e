import type { Aspect } from '../../model/aspects.ts';
import { both, type Pair } from '../../model/pair.ts';
import type { Property } from '../../model/property.ts';
import { isAboutChange } from '../../values/cel/evaluate.ts';
import type { Comparison } from '../comparison.ts';
import type { Spot } from '../spot.ts';
import {
  breaking,
  compatible,
  docs,
  loosened,
  tightened,
  unwritten,
  type Verdict,
} from '../verdict.ts';
import { compareStated } from './from-docs.ts';
import { compareVariable } from './module-variables.ts';
import { isCounted, mattersToRules } from './surroundings.ts';
import { compareBlockSyntax } from './block-syntax.ts';

type Rule = (comparison: Comparison, spot: Spot, pair: Pair<Property>) => void;

/** The facts without which a source cannot show a default or a constant at this place. */
function defaultAspects({ takesDefaults, holder }: Spot): (Aspect | false)[] {
  return ['default', !takesDefaults && 'outputDefault', holder === 'call' && 'argumentDetail'];
}

const compareDefault: Rule = (comparison, spot, pair) => {
  const [before] = pair;
  const values = both(
    pair,
    (property) => property.exact?.default ?? property.defaultExpression ?? property.default,
  );
  if (values[0] === values[1] || !comparison.differ(spot, values, ...defaultAspects(spot))) return;
  const event =
    values[0] === undefined
      ? 'A default was added'
      : `The default ${values[1] === undefined ? 'was removed' : 'changed'}`;
  const defaults = both(pair, ({ type }, when) => ({ value: values[when], type }));
  // What reads alike to a controller still differs to a rule.
  const alike =
    !mattersToRules(spot) &&
    comparison.ecosystemAt(spot).changes.whyAlike(defaults, event, isCounted(spot), spot.steps);
  const judge = () => {
    if (!spot.sides.input) return unwritten(event);
    if (before.required && before.default === undefined)
      return compatible(`${event}; existing code already sets a value.`);
    return alike
      ? compatible(alike)
      : breaking(`${event}, so code that leaves it out may behave differently.`);
  };
  comparison.report(spot, 'default-changed', values, judge());
};

const compareEnvironment: Rule = (comparison, spot, [before, after]) => {
  if (before.environment === after.environment) return;
  const values: Pair<string[] | undefined> = [before.environment, after.environment];
  if (!comparison.differ(spot, values, ...defaultAspects(spot))) return;
  const isExtended = (values[0] ?? []).every((name, index) => values[1]?.[index] === name);
  const verdict =
    isExtended || !spot.sides.input
      ? compatible('Other environment variables can now supply the value.')
      : breaking('An environment variable that supplied the value is ignored or overridden.');
  comparison.report(spot, 'default-changed', values, verdict);
};

const compareConstant: Rule = (comparison, spot, [before, after]) => {
  if (before.constant === after.constant) return;
  const values: Pair<Property['constant']> = [before.constant, after.constant];
  if (!comparison.differ(spot, values, ...defaultAspects(spot))) return;
  const verdict =
    before.constant === undefined
      ? tightened(spot.sides, 'Now fixed to one value')
      : after.constant === undefined
        ? loosened(spot.sides, 'No longer fixed to one value')
        : breaking('The only allowed value changed.');
  comparison.report(spot, 'constraint-changed', values, verdict);
};

const compareSecret: Rule = (comparison, spot, [before, after]) => {
  if (!before.secret === !after.secret) return;
  const isTopLevel = spot.holder === 'resource' && spot.list !== 'state';
  const values: Pair<true | undefined> = [before.secret || undefined, after.secret || undefined];
  if (!comparison.differ(spot, values, 'code', !isTopLevel && 'nestedSecret')) return;
  const harm = after.secret
    ? comparison.ecosystemAt(spot).changes.harmOfSecrecy(spot.subject.kind)
    : 'No longer secret, so its value may show in logs and state.';
  const verdict = harm ? breaking(harm) : compatible('Now secret, so its value is hidden.');
  comparison.report(spot, 'secret-changed', [!after.secret, !before.secret], verdict);
};

const compareReplacement: Rule = (comparison, spot, [before, after]) => {
  if (!before.replaceOnChange === !after.replaceOnChange) return;
  // An SDK lists the outputs for which it asks for replacement, and nothing else.
  const isOnOutput = spot.holder === 'resource' && spot.list === 'outputs';
  if (!isOnOutput && !comparison.isOneFormat) return;
  const isProviders = (before.replaceOnChange ?? after.replaceOnChange) === 'provider';
  const deciders: Pair<string | undefined> = [before.replaceOnChange, after.replaceOnChange];
  if (!comparison.differ(spot, deciders, 'code', isProviders && 'providerReplace')) return;
  comparison.reportSwitch(spot, 'replace-changed', deciders, {
    on: [true, breaking('Changing it now replaces the resource.')],
    off: [false, compatible('Changing it no longer replaces the resource.')],
  });
};

const compareImmutable: Rule = (comparison, spot, pair) => {
  if (!pair[0].immutable === !pair[1].immutable) return;
  // Where a validation rule makes it so, that rule's change is reported.
  const hasRule = both(pair, ({ type }) =>
    (type.constraints?.rules ?? []).some(({ rule }) => isAboutChange(rule)),
  );
  if (hasRule[0] !== hasRule[1]) return;
  const values = both(pair, ({ immutable }) => immutable || undefined);
  if (!comparison.differ(spot, values, 'schemaDetail')) return;
  const fixed = spot.sides.input
    ? breaking('Can no longer be changed once it is set.')
    : compatible('No longer changes once it is set.');
  comparison.reportSwitch(spot, 'replace-changed', values, {
    on: ['immutable', fixed],
    off: ['mutable', compatible('Can now be changed after it is set.')],
  });
};

const compareAccess: Rule = (comparison, spot, [before, after]) => {
  if (!before.readOnly === !after.readOnly) {
    comparison.reportSwitch(spot, 'access-changed', [before.computed, after.computed], {
      on: ['computed', compatible('The provider now supplies a missing value.')],
      off: [
        'not computed',
        breaking('The provider no longer supplies a value when it is left out.'),
      ],
    });
  } else {
    if (spot.access === 'inherited') return;
    const harm = comparison.ecosystemAt(spot).changes.harmOfSettable(after);
    comparison.reportSwitch(spot, 'access-changed', [before.readOnly, after.readOnly], {
      on: ['read-only', breaking('Can no longer be set.')],
      off: ['settable', harm ? breaking(harm) : compatible('Can now be set.')],
    });
  }
};

const compareWriteOnly: Rule = (comparison, spot, [before, after]) => {
  if (!before.writeOnly === !after.writeOnly) return;
  // Programs before version 1.11 export no such flag, and a schema does not name its exporter.
  const isProved = comparison.marksWriteOnly().every(Boolean);
  // By convention, this ending says what the export left out.
  if (!isProved && after.name.endsWith('_wo')) return;
  const doubt = 'One schema marks nothing as write-only, so its exporter may be too old to tell.';
  const judge = (reason: string): Verdict =>
    isProved ? breaking(reason) : { ...breaking(`${reason} ${doubt}`), may: true };
  comparison.reportSwitch(spot, 'access-changed', [before.writeOnly, after.writeOnly], {
    on: ['write-only', judge('Now write-only, so it can no longer be read.')],
    off: ['stored', judge('Now stored in state, so it no longer takes ephemeral values.')],
  });
};

const compareVariadic: Rule = (comparison, spot, [before, after]) =>
  comparison.reportSwitch(spot, 'signature-changed', [before.variadic, after.variadic], {
    on: ['any number of values', compatible('Now takes any number of values.')],
    off: ['one value', breaking('Now takes one value only.')],
  });

const compareSampleValue: Rule = (comparison, spot, [before, after]) => {
  if (before.example === after.example) return;
  if (!comparison.differ(spot, [before.example, after.example], 'schemaDetail')) return;
  const examples = both([before.example, after.example], (value) =>
    value === undefined ? null : { title: null, code: [['json', JSON.stringify(value, null, 2)]] },
  );
  comparison.report(spot, 'example-changed', examples, docs('The example value changed.'));
};

export function compareCsharpName(
  comparison: Comparison,
  spot: Spot,
  [before, after]: Pair<{ csharpName?: string }>,
): void {
  if (before.csharpName === after.csharpName) return;
  const names: Pair<string | undefined> = [before.csharpName, after.csharpName];
  if (!comparison.differ(spot, names, 'otherLanguages')) return;
  comparison.report(spot, 'name-changed', names, breaking('The name in C# changed.'));
}

/** Everything about a property but its type, its presence and its documentation. */
export const factRules: Rule[] = [
  compareDefault,
  compareEnvironment,
  compareConstant,
  compareSecret,
  compareReplacement,
  compareStated,
  compareImmutable,
  compareAccess,
  compareWriteOnly,
  compareBlockSyntax,
  compareVariadic,
  compareVariable,
  compareSampleValue,
  compareCsharpName,
];
