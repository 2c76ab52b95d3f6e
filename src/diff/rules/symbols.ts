import type { SymbolList } from '../../model/change-kinds.ts';
import { isResource } from '../../model/lookup.ts';
import { both, type Pair } from '../../model/pair.ts';
import { kindOf, type ApiSymbol, type Resource } from '../../model/symbol.ts';
import type { Comparison } from '../comparison.ts';
import { match } from '../matching.ts';
import { originOf, type Spot } from '../spot.ts';
import { asBoth, asInput, asOutput, breaking, compatible } from '../verdict.ts';
import { compareCalls, compareMethods } from './calls.ts';
import { compareConstraints } from './constraints.ts';
import { compareDeprecation, compareDescription } from './documentation.ts';
import { compareKinds, compareStorage } from './kubernetes.ts';
import { compareStructures } from './module-structure.ts';
import { compareList } from './properties.ts';
import { compareCsharpName } from './property-facts.ts';
import { inside } from './surroundings.ts';

export function symbolSpot(symbol: ApiSymbol, former = symbol): Spot {
  const holder = isResource(symbol) ? 'resource' : 'call';
  return { ...originOf(symbol, former), sides: asInput, holder };
}

export function compareSymbols(comparison: Comparison, symbols: Pair<ApiSymbol>): void {
  const [before, after] = symbols;
  const spot = symbolSpot(after, before);
  const kinds = both(symbols, kindOf);
  // No object is written or kept in such a version, so what changes inside it touches nobody.
  if (kinds[0] && kinds[1]?.served === false && !kinds[1].storage && !comparison.isStructural) {
    if (comparison.knows('kindMetadata', spot))
      compareStorage(comparison, spot, [kinds[0], kinds[1]]);
    return;
  }
  compareDeprecation(comparison, spot, symbols, 'kindMetadata');
  if (comparison.knows('kindMetadata', spot)) compareDescription(comparison, spot, symbols);
  compareLanguages(comparison, spot, symbols);
  const recreated = breaking('Became another kind of resource, so existing ones are recreated.');
  comparison.reportIfChanged(spot, 'kind-changed', [before.kind, after.kind], recreated);
  if (isResource(before) && isResource(after)) {
    compareResources(comparison, spot, [before, after]);
  } else if (!isResource(before) && !isResource(after)) {
    compareCalls(comparison, spot, [before, after]);
    const forms: Pair<unknown> = [before.outputFormOnly, after.outputFormOnly];
    comparison.reportSwitch(spot, 'signature-changed', forms, {
      on: ['output form', breaking('Only the form that returns an output is left.')],
      off: [
        'direct and output forms',
        compatible('Now also has a form that returns a plain result.'),
      ],
    });
  }
}

function compareLanguages(comparison: Comparison, spot: Spot, symbols: Pair<ApiSymbol>): void {
  const [before, after] = both(symbols, ({ languages }) => languages?.toSorted());
  if (!comparison.differ(spot, [before, after], 'otherLanguages')) return;
  const verdict =
    !after || before?.every((language) => after.includes(language))
      ? compatible('Now exists in more languages.')
      : breaking('No longer exists in some languages.');
  comparison.report(spot, 'metadata-changed', [before, after], verdict);
}

const optionalLists = [
  ['state', 'looked up'],
  ['listInputs', 'listed'],
  ['identity', 'imported by identity'],
] as const;

function compareResources(comparison: Comparison, spot: Spot, resources: Pair<Resource>): void {
  const [before, after] = resources;
  const { listsOf, readBack } = comparison.ecosystemAt(spot).changes;
  const { inputs, outputs } = listsOf(resources);
  const wasUnpruned = before.kubernetes?.preservesUnknownFields;
  const isReadBack = readBack.includes(before.kind);
  const constraints = both(resources, (resource) => resource.constraints);
  const root = inside({ ...spot, wasUnpruned, isReadBack }, constraints);
  compareList(comparison, root, 'inputs', inputs);
  // Without that subresource, a manifest sets its own status.
  const isSettable = before.kubernetes?.subresources?.includes('status') === false;
  compareList(comparison, root, 'outputs', outputs, isSettable ? asBoth : asOutput);
  for (const [list, ability] of optionalLists) {
    const [old, now] = [before[list], after[list]];
    if (old && now) {
      compareList(comparison, spot, list, [old, now]);
      if (list === 'state' && old.length === 0 && now.length > 0) {
        const reason = 'Has lookup filters for the first time, which moves the options of `get`.';
        const signatures: Pair<string> = ['(name, id, options)', '(name, id, state, options)'];
        comparison.report(spot, 'signature-changed', signatures, breaking(reason));
      }
    } else if ((old ?? now) && before.kind === after.kind && isComparable(comparison, list)) {
      const verdict = now
        ? compatible(`Existing resources can now be ${ability}.`)
        : breaking(`Existing resources can no longer be ${ability}.`);
      comparison.report(spot, 'access-changed', [old && list, now && list], verdict);
    }
  }
  compareMethods(comparison, spot, resources);
  compareConstraints(comparison, spot, constraints, {
    releases: comparison.releases,
    path: 'self',
    presence: 'always',
    constraints: before.constraints,
    members: both(resources, ({ inputs }) => inputs),
  });
  compareStateVersions(comparison, spot, resources);
  compareCsharpName(comparison, spot, resources);
  if (!comparison.isStructural) compareAliases(comparison, spot, resources);
  if (before.terraformModule && after.terraformModule)
    compareStructures(comparison, spot, [before.terraformModule, after.terraformModule]);
  if (before.kubernetes && after.kubernetes) {
    compareKinds(comparison, spot, [before.kubernetes, after.kubernetes]);
  }
}

function compareStateVersions(comparison: Comparison, spot: Spot, resources: Pair<Resource>): void {
  const [before, after] = both(resources, ({ stateVersion = 0 }) => stateVersion);
  if (before === after) return;
  const verdict =
    after > before
      ? compatible(
          'The schema version rose, so state is upgraded and the older release can no longer read it.',
        )
      : breaking('The schema version fell, so existing state can no longer be read.');
  comparison.report(spot, 'storage-changed', [before, after], verdict);
}

/** SDKs have no trace of the filters for listing. */
function isComparable(comparison: Comparison, list: SymbolList): boolean {
  if (list === 'identity' && !comparison.knows(list)) return false;
  return list === 'state' || comparison.isOneFormat;
}

function compareAliases(comparison: Comparison, spot: Spot, [before, after]: Pair<Resource>): void {
  if (!comparison.knows('code')) return;
  const aliasesOf = ({ aliases }: Resource) =>
    aliases.filter((alias) => alias !== before.token && alias !== after.token).sort();
  const { removed, added } = match(aliasesOf(before), aliasesOf(after), (alias) => alias);
  if (removed.length > 0) {
    const reason = 'An alias was dropped, so resources still stored under it are recreated.';
    comparison.report(spot, 'alias-changed', [removed, null], breaking(reason));
  }
  if (added.length > 0) {
    const reason = 'Now also takes over resources stored under another token.';
    comparison.report(spot, 'alias-changed', [null, added], compatible(reason));
  }
}
