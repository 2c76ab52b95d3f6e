import { isResource } from '../../model/lookup.ts';
import type { Property } from '../../model/property.ts';
import type { ApiSymbol, Method, ProviderFunction, Resource } from '../../model/symbol.ts';
import { both, eachSide, type Comparison } from '../comparison.ts';
import { match } from '../matching.ts';
import { originOf, type ListName, type Pair, type Site } from '../site.ts';
import { typeText } from '../type-text.ts';
import { asInput, asOutput, breaking, compatible } from '../verdict.ts';
import { compareConstraints } from './constraints.ts';
import { compareDeprecation, compareDescription } from './documentation.ts';
import { compareKinds } from './kubernetes.ts';
import { compareProperties } from './properties.ts';
import { compareCsharpName } from './property-facts.ts';
import { compareTypeRefs } from './type-expressions.ts';

export function symbolSite(symbol: ApiSymbol, former = symbol): Site {
  const holder = isResource(symbol) ? 'resource' : 'call';
  return { ...originOf(symbol, former), sides: asInput, holder };
}

export function compareSymbols(comparison: Comparison, symbols: Pair<ApiSymbol>): void {
  const [before, after] = symbols;
  const site = symbolSite(after, before);
  compareDeprecation(comparison, site, symbols, 'kindMetadata');
  if (comparison.knows('kindMetadata')) compareDescription(comparison, site, symbols);
  compareLanguages(comparison, site, symbols);
  if (before.kind !== after.kind) {
    const verdict = breaking('Became another kind of resource, so existing ones are recreated.');
    comparison.report(site, 'kind-changed', [before.kind, after.kind], verdict);
  }
  if (isResource(before) && isResource(after)) {
    compareResources(comparison, site, [before, after]);
  } else if (!isResource(before) && !isResource(after)) {
    compareCalls(comparison, site, [before, after]);
    compareForms(comparison, site, [before, after]);
  }
}

function compareLanguages(comparison: Comparison, site: Site, symbols: Pair<ApiSymbol>): void {
  const [before, after] = both(symbols, ({ languages }) => languages?.toSorted());
  if (!comparison.differ([before, after], 'otherLanguages')) return;
  const verdict =
    !after || before?.every((language) => after.includes(language))
      ? compatible('Now exists in more languages.')
      : breaking('No longer exists in some languages.');
  comparison.report(site, 'metadata-changed', [before, after], verdict);
}

function compareList(
  comparison: Comparison,
  site: Site,
  list: ListName,
  lists: Pair<Property[]>,
): void {
  const sides = list === 'outputs' ? asOutput : asInput;
  const takesDefaults = list === 'inputs' && site.holder === 'resource';
  compareProperties(comparison, { ...site, list, sides, takesDefaults }, lists);
}

const optionalLists = [
  ['state', 'looked up'],
  ['listInputs', 'listed'],
  ['identity', 'imported by identity'],
] as const;

function compareResources(comparison: Comparison, site: Site, resources: Pair<Resource>): void {
  const [before, after] = resources;
  // In Terraform an attribute is in one list, and moves when it becomes settable or read-only.
  const oldOutputs = new Set(before.outputs.map(({ name }) => name));
  const oldInputs = new Set(before.inputs.map(({ name }) => name));
  const moved = (properties: Property[], from: Set<string>) =>
    comparison.ecosystem === 'terraform' ? properties.filter(({ name }) => from.has(name)) : [];
  const moves = [...moved(after.inputs, oldOutputs), ...moved(after.outputs, oldInputs)];
  const movedNames = new Set(moves.map(({ name }) => name));
  for (const [list, other] of [
    ['inputs', 'outputs'],
    ['outputs', 'inputs'],
  ] as const) {
    const old = [
      ...before[list].filter(({ name }) => !movedNames.has(name)),
      ...before[other].filter(({ name }) => movedNames.has(name)),
    ];
    compareList(comparison, site, list, [old, after[list]]);
  }

  for (const [list, ability] of optionalLists) {
    const [old, now] = [before[list], after[list]];
    if (old && now) {
      compareList(comparison, site, list, [old, now]);
    } else if ((old ?? now) && before.kind === after.kind && isComparable(comparison, list)) {
      const verdict = now
        ? compatible(`Existing resources can now be ${ability}.`)
        : breaking(`Existing resources can no longer be ${ability}.`);
      comparison.report(site, 'access-changed', [old && list, now && list], verdict);
    }
  }
  compareMethods(comparison, site, resources);
  compareConstraints(comparison, site, [before.constraints, after.constraints]);
  compareCsharpName(comparison, site, resources);
  if (!comparison.isStructural) compareAliases(comparison, site, resources);
  if (before.kubernetes && after.kubernetes) {
    compareKinds(comparison, site, [before.kubernetes, after.kubernetes]);
  }
}

/** SDKs have no trace of the filters for listing. */
function isComparable(comparison: Comparison, list: ListName): boolean {
  return list === 'state' || comparison.isOneFormat;
}

function compareAliases(comparison: Comparison, site: Site, [before, after]: Pair<Resource>): void {
  if (!comparison.knows('code')) return;
  const aliasesOf = ({ aliases }: Resource) =>
    aliases.filter((alias) => alias !== before.token && alias !== after.token).sort();
  const { removed, added } = match(aliasesOf(before), aliasesOf(after), (alias) => alias);
  if (removed.length > 0) {
    const reason = 'An alias was dropped, so resources still stored under it are recreated.';
    comparison.report(site, 'alias-changed', [removed, null], breaking(reason));
  }
  if (added.length > 0) {
    const reason = 'Now also takes over resources stored under another token.';
    comparison.report(site, 'alias-changed', [null, added], compatible(reason));
  }
}

function compareMethods(
  comparison: Comparison,
  owner: Site,
  [before, after]: Pair<Resource>,
): void {
  const siteOf = ({ name }: Method): Site => ({ ...owner, holder: 'call', method: name });
  const { pairs, removed, added } = match(before.methods, after.methods, ({ name }) => name);
  for (const method of removed) {
    const verdict = breaking('The method was removed, so code that calls it fails.');
    comparison.report(siteOf(method), 'method-removed', [method.name, null], verdict);
  }
  for (const method of added) {
    const verdict = compatible('A new method.');
    comparison.report(siteOf(method), 'method-added', [null, method.name], verdict);
  }
  for (const pair of pairs) {
    const site = siteOf(pair[1]);
    compareDeprecation(comparison, site, pair);
    compareDescription(comparison, site, pair);
    compareCalls(comparison, site, pair);
  }
}

function compareCalls(comparison: Comparison, site: Site, calls: Pair<Method>): void {
  const [before, after] = calls;
  compareList(comparison, site, 'inputs', [before.inputs, after.inputs]);
  compareArguments(comparison, site, calls);
  if (before.returns && after.returns) {
    compareTypeRefs(comparison, { ...site, sides: asOutput }, [before.returns, after.returns]);
  } else if (before.returns ?? after.returns) {
    const [old, now] = both(eachSide, (index) => {
      const { returns, outputs } = calls[index];
      if (returns) return typeText(comparison.releases[index], returns);
      return outputs.length > 0 ? 'object' : null;
    });
    const verdict = old
      ? breaking('The result has another type, so code that reads it must change.')
      : compatible('Now returns a result.');
    comparison.report(site, 'type-changed', [old, now], verdict);
  } else {
    compareList(comparison, site, 'outputs', [before.outputs, after.outputs]);
  }
}

function compareArguments(comparison: Comparison, site: Site, calls: Pair<Method>): void {
  const [before, after] = calls;
  const [old, now] = both(calls, ({ inputs }) => inputs.map(({ name }) => name));
  const report = (reason: string) => {
    const signatures = both(calls, ({ inputs, positional }) => {
      const names = inputs.map(({ name }) => name).join(', ');
      return positional ? `(${names})` : `({ ${names} })`;
    });
    comparison.report(site, 'signature-changed', signatures, breaking(reason));
  };
  if (!before.positional !== !after.positional) {
    // Python takes keyword arguments either way.
    if (comparison.releases.some(({ format }) => format === 'pulumi-python')) return;
    report(`Arguments are now passed ${after.positional ? 'one by one' : 'as one object'}.`);
  } else if (after.positional) {
    const kept = new Set(now);
    if (old.some((name, index) => kept.has(name) && now[index] !== name)) {
      report('The order of the arguments changed.');
    }
  } else if (site.method === undefined && old.length === 0 && now.length > 0) {
    if (after.inputs.some(({ required }) => required)) return;
    report('Takes arguments for the first time, which adds a parameter in Go and other SDKs.');
  }
}

function compareForms(comparison: Comparison, site: Site, functions: Pair<ProviderFunction>): void {
  const [before, after] = both(functions, ({ outputFormOnly }) => outputFormOnly ?? false);
  if (before === after) return;
  const verdict = after
    ? breaking('Only the form that returns an output is left.')
    : compatible('Now also has a form that returns a plain result.');
  const forms = both([before, after], (only) => (only ? 'output form' : 'direct and output forms'));
  comparison.report(site, 'signature-changed', forms, verdict);
}
