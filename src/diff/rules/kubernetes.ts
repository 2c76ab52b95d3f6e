import type { KubernetesKind } from '../../model/kubernetes.ts';
import { isResource } from '../../model/lookup.ts';
import { both, type Pair } from '../../model/pair.ts';
import type { Comparison } from '../comparison.ts';
import type { Spot } from '../spot.ts';
import { breaking, compatible, docs } from '../verdict.ts';

const nameLists = [
  ['shortNames', 'short name'],
  ['categories', 'category'],
  ['subresources', 'subresource'],
  ['selectableFields', 'selectable field'],
] as const;

const names = [
  ['plural', 'The plural changed, and with it the API path and access rules.'],
  ['singular', 'The singular name changed, so commands that use it fail.'],
  ['listKind', 'The kind of its lists changed, so clients that decode them fail.'],
] as const;

/** Each with the words for losing it and for gaining it. */
const abilities = [
  [
    'preservesUnknownFields',
    'Fields that the schema does not declare are now pruned.',
    'Fields that the schema does not declare are now kept.',
  ],
  [
    'hasConversionWebhook',
    'The conversion webhook is gone, so objects may lose fields between API versions.',
    'A webhook now converts objects between API versions.',
  ],
] as const;

/** What a definition says about a kind besides its schema. */
export function compareKinds(
  comparison: Comparison,
  spot: Spot,
  kinds: Pair<KubernetesKind>,
): void {
  if (!comparison.knows('kindMetadata', spot)) return;
  const [before, after] = kinds;
  const rescoped = breaking('The scope changed, so existing objects must be recreated.');
  comparison.reportIfChanged(spot, 'scope-changed', [before.scope, after.scope], rescoped);
  for (const [key, reason] of names) {
    const values = both(kinds, (kind) => kind[key]);
    comparison.reportIfChanged(spot, 'name-changed', values, breaking(reason), key);
  }
  for (const [key, lost, gained] of abilities) {
    const values = both(kinds, (kind) => kind[key] ?? false);
    if (values[0] === values[1]) continue;
    const isIdle = key === 'hasConversionWebhook' && hasOneVersion(comparison, spot, before);
    const loss = isIdle
      ? compatible('The conversion webhook is gone, but this kind has only one API version.')
      : breaking(lost);
    const verdict = values[1] ? compatible(gained) : loss;
    comparison.report(spot, 'metadata-changed', values, verdict, key);
  }
  const paths = both(kinds, (kind) => kind.scalePaths ?? []);
  if (before.scalePaths && after.scalePaths && comparison.differ(spot, paths)) {
    const verdict = paths[0].every((path, at) => path === paths[1][at])
      ? compatible('The scale subresource now has a selector.')
      : breaking('The scale subresource uses other fields, so autoscalers may act differently.');
    comparison.report(spot, 'metadata-changed', paths, verdict, 'scalePaths');
  }
  if (!comparison.isStructural) compareStorage(comparison, spot, kinds);
  for (const [key, label] of nameLists) {
    const [old, now] = both(kinds, (kind): string[] => kind[key]?.toSorted() ?? []);
    if (!comparison.differ(spot, [old, now])) continue;
    const verdict = !old.every((name) => now.includes(name))
      ? breaking(`A ${label} was removed, so commands and clients that use it fail.`)
      : key === 'subresources' && now.includes('status') && !old.includes('status')
        ? breaking('Status is now a subresource, so a status written with the object is ignored.')
        : compatible(`A ${label} was added.`);
    comparison.report(spot, 'metadata-changed', [old, now], verdict, key);
  }
  if (comparison.differ(spot, [before.columns ?? [], after.columns ?? []])) {
    const columns = both(kinds, (kind) =>
      (kind.columns ?? []).map(({ name, jsonPath }) => `${name} (${jsonPath})`),
    );
    const verdict = comparison.differ(spot, columns)
      ? compatible('The columns that kubectl prints changed.')
      : docs('The details of a column that kubectl prints changed.');
    comparison.report(spot, 'metadata-changed', columns, verdict, 'columns');
  }
}

function hasOneVersion({ releases }: Comparison, { subject }: Spot, kind: KubernetesKind): boolean {
  return releases
    .flatMap(({ symbols }) => symbols.filter(isResource))
    .filter(({ name, kubernetes }) => name === subject.name && kubernetes?.group === kind.group)
    .every(({ kubernetes }) => kubernetes?.version === kind.version);
}

export function compareStorage(
  comparison: Comparison,
  spot: Spot,
  kinds: Pair<KubernetesKind>,
): void {
  const storage = both(kinds, (kind) => kind.storage ?? false);
  const reason = `Objects are ${storage[1] ? 'now' : 'no longer'} stored in this API version.`;
  comparison.reportIfChanged(spot, 'storage-changed', storage, compatible(reason));
}
