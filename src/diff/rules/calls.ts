import { bareResult, hasResult } from '../../languages/shared/signatures.ts';
import { both, type Pair } from '../../model/pair.ts';
import type { Method, Resource } from '../../model/symbol.ts';
import type { Comparison } from '../comparison.ts';
import { match } from '../matching.ts';
import type { Spot } from '../spot.ts';
import { typeText } from '../type-text.ts';
import { plainSidesOf } from '../usage.ts';
import { asOutput, breaking, compatible, docs, type Verdict } from '../verdict.ts';
import { compareDeprecation, compareDescription } from './documentation.ts';
import { compareList } from './properties.ts';
import { compareTypeRefs } from './type-expressions.ts';

export function compareMethods(
  comparison: Comparison,
  owner: Spot,
  [before, after]: Pair<Resource>,
): void {
  const spotOf = ({ name }: Method): Spot => ({ ...owner, holder: 'call', method: name });
  const { pairs, removed, added } = match(before.methods, after.methods, ({ name }) => name);
  for (const method of removed) {
    const verdict = breaking('The method was removed, so code that calls it fails.');
    comparison.report(spotOf(method), 'method-removed', [method.name, null], verdict);
  }
  for (const method of added) {
    const verdict = compatible('A new method.');
    comparison.report(spotOf(method), 'method-added', [null, method.name], verdict);
  }
  for (const pair of pairs) {
    const spot = spotOf(pair[1]);
    compareDeprecation(comparison, spot, pair);
    compareDescription(comparison, spot, pair);
    compareCalls(comparison, spot, pair);
    compareResultForms(comparison, spot, pair);
  }
}

export function compareCalls(comparison: Comparison, owner: Spot, calls: Pair<Method>): void {
  const spot = { ...owner, plainSides: plainSidesOf(calls[0]) };
  const after = calls[1];
  const before = comparison.hasSdks ? calls[0] : followRenames(comparison, spot, calls);
  compareList(comparison, spot, 'inputs', [before.inputs, after.inputs]);
  compareArguments(comparison, spot, [before, after]);
  if (before.returns && after.returns) {
    compareTypeRefs(comparison, { ...spot, sides: asOutput }, [before.returns, after.returns]);
  } else if (before.returns ?? after.returns) {
    const [old, now] = both(calls, ({ returns, outputs }, when) => {
      if (returns) return typeText(comparison.releases[when], returns);
      return outputs.length > 0 ? 'object' : null;
    });
    const verdict = old
      ? breaking('The result has another type, so code that reads it must change.')
      : firstResult(comparison);
    comparison.report(spot, 'type-changed', [old, now], verdict);
  } else {
    compareList(comparison, spot, 'outputs', [before.outputs, after.outputs]);
    if (comparison.hasSdks && !hasResult(before) && hasResult(after)) {
      comparison.report(spot, 'type-changed', [null, 'object'], firstResult(comparison));
    }
  }
}

function firstResult({ hasSdks }: Comparison): Verdict {
  const verdict = hasSdks
    ? breaking('Now returns a result, which calls in Go must receive beside the error.')
    : compatible('Now returns a result.');
  return { ...verdict, detail: 'firstResult' };
}

/** A method's result may be plain or an output, and one of a single property may be that property. */
function compareResultForms(comparison: Comparison, spot: Spot, methods: Pair<Method>): void {
  if (!methods.every(hasResult)) return;
  for (const language of ['nodejs', 'python', 'go', 'csharp'] as const) {
    const forms = both(methods, (method, when) => {
      const lifts = comparison.releases[when].pulumi?.[language].liftSingleValueMethodReturns;
      if (method.plainResult) return 'plain result';
      const isLifted = comparison.isOneFormat && bareResult(method, lifts) !== method.returns;
      return isLifted ? 'output of its one property' : 'output of the result';
    });
    const reason = 'The result comes in another form, so code that reads it must change.';
    comparison.reportIfChanged(spot, 'signature-changed', forms, breaking(reason));
  }
}

/** Reports the parameters that keep their position under a new name, and gives them that name. */
function followRenames(comparison: Comparison, spot: Spot, calls: Pair<Method>): Method {
  const [oldNames, newNames] = both(calls, ({ inputs }) => inputs.map(({ name }) => name));
  const inputs = calls[0].inputs.map((input, at) => {
    const name = newNames[at];
    if (name === undefined || oldNames.includes(name) || newNames.includes(input.name))
      return input;
    const verdict = docs('The parameter has another name, which no call mentions.');
    const place: Spot = { ...spot, list: 'inputs', steps: [...spot.steps, name] };
    comparison.report(place, 'name-changed', [input.name, name], verdict);
    return { ...input, name };
  });
  return { ...calls[0], inputs };
}

function compareArguments(comparison: Comparison, spot: Spot, calls: Pair<Method>): void {
  const [before, after] = calls;
  const [old, now] = both(calls, ({ inputs }) => inputs.map(({ name }) => name));
  const detail = old.length === 0 && now.length > 0 ? 'firstArgument' : undefined;
  const report = (reason: string) => {
    const signatures = both(calls, ({ inputs, positional }) => {
      const names = inputs.map(({ name }) => name).join(', ');
      return positional || !names ? `(${names})` : `({ ${names} })`;
    });
    comparison.report(spot, 'signature-changed', signatures, { ...breaking(reason), detail });
  };
  // A new required argument is breaking by itself.
  const added = after.inputs.filter(({ name }) => !old.includes(name));
  const addsOptionalOnly =
    comparison.hasSdks && added.length > 0 && !added.some((it) => it.required);
  if (!before.positional !== !after.positional) {
    // Python takes keyword arguments either way.
    if (comparison.releases.some(({ sdkLanguage }) => sdkLanguage === 'python')) return;
    report(`Arguments are now passed ${after.positional ? 'one by one' : 'as one object'}.`);
  } else if (after.positional) {
    const kept = new Set(now);
    if (old.some((name, index) => kept.has(name) && now[index] !== name)) {
      report('The order of the arguments changed.');
    } else if (addsOptionalOnly) {
      report('Takes more arguments, which Go must pass and which move the options in other SDKs.');
    }
  } else if (addsOptionalOnly && old.length === 0) {
    report('Takes arguments for the first time, which adds a parameter in Go and other SDKs.');
  }
}
