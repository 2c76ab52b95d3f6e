import type { Release } from '../../../model/release.ts';
import { patchedIn, type Mention } from '../../../values/mention.ts';
import {
  emptyObject,
  fieldOf,
  fieldsOf,
  holeAt,
  mapChildren,
  textAt,
  type Value,
  withFields,
} from '../../../values/tree.ts';
import type { UserFiles } from '../files.ts';
import { documentsOf, nameOf, withLines, type Written } from '../kubernetes/documents.ts';
import type { Finds, UserFile } from '../user-file.ts';
import { bareValues } from './bare.ts';
import type { Surroundings } from './layer-reader.ts';
import { layersOf, type Install } from './layers.ts';
import { chartReferences } from './references.ts';

/**
 * Mentions the values that the files give the releases' charts. `met` is what the readers of
 * manifests and of Terraform found in the same files.
 */
export function readChartValues(
  files: UserFile[],
  met: Mention[],
  { releases, finds, disk }: { releases: Release[]; finds: Finds; disk: UserFiles },
): void {
  const charts = releases.flatMap(({ symbols }) => symbols.filter((it) => it.kind === 'values'));
  // Values have no kind that would tell whose they are, so a broken file counts by its name.
  const byName: Finds = {
    ...finds,
    unreadable: (file, problem) => {
      if (/values/i.test(file.label) || disk.isNamed(file)) finds.unread(problem);
    },
  };
  const documents = files.flatMap((file) =>
    documentsOf(file, byName).map((value) => ({ file, value })),
  );
  const around: Surroundings = { documents, finds, disk, listed: new Set() };
  const names = new Set(charts.map((it) => 'chart' in it && it.chart?.name));
  const declared = declarations(documents, met);
  const installs = declared.flatMap(({ holder, ...it }): Install[] => {
    const isOwn = names.has(it.chart);
    // The files that another chart is given are listed too, so that none is taken for a bare one.
    const layers = layersOf(holder, it.at.value, isOwn ? around : { ...around, finds: deaf });
    return isOwn ? [{ ...it, layers }] : [];
  });
  for (const install of [...installs, ...bareValues(charts, declared, around)])
    mentionInstall(install, finds);
}

const ignore = () => undefined;
const deaf: Finds = { mention: ignore, unread: ignore, unreadable: ignore, note: ignore };
const lastPart = (address = '') => /([^/:]+)(?::[^/]*)?\/?$/.exec(address)?.[1] ?? '';
const writtenIn = ({ file, value }: Mention): Written => ({
  file: { label: file, text: '' },
  value,
});

/** Every use of any chart. `holder` is the document or the block that gives it values. */
function declarations(documents: Written[], met: Mention[]) {
  const patches = met.filter(
    ({ role, tokens }) => role === 'patches' && tokens[0]?.endsWith('/HelmRelease'),
  );
  const inDocuments = documents.flatMap((holder) =>
    chartReferences(holder, documents).flatMap(({ chart: address, value }) => {
      const chart = lastPart(address);
      const object = textAt(holder.value, 'metadata', 'name') ? nameOf(holder.value) : chart;
      const own = patches.filter((it) => withoutNamespace(it.object) === withoutNamespace(object));
      // A parent chart's users give its subchart values too.
      const isOpen = own.length > 0 || fieldOf(holder.value, 'dependencies') !== undefined;
      const use = { chart, object, isOpen, holder, at: { file: holder.file, value } };
      const overlays = own.map(writtenIn).map(({ file, value: patch }) => {
        const fields = new Map([['values', fieldOf(patch, 'spec', 'values') ?? emptyObject(0)]]);
        const at: Written = { file, value: { ...emptyObject(patch.line), fields } };
        return { ...use, holder: at, at };
      });
      return [use, ...overlays];
    }),
  );
  const inTerraform = met
    .filter(({ role, tokens }) => role === 'sets' && tokens[0] === 'helm_release')
    .map((it) => {
      const [chart, holder] = [lastPart(textAt(it.value, 'chart')), writtenIn(it)];
      return { chart, object: it.object ?? chart, holder, at: holder };
    });
  return [...inDocuments, ...inTerraform];
}

/** A kustomization may set it. */
const withoutNamespace = (object = '') => object.replace(/ \S+\//, ' ');

/** Each layer answers for what it sets, and the whole for what none sets. */
function mentionInstall({ chart, object, at, layers, isOpen }: Install, finds: Finds): void {
  const mention = (role: Mention['role'], { file, value }: Written, line = value.line) =>
    finds.mention({
      tokens: ['values'],
      provider: chart,
      form: 'data',
      role,
      object,
      file: file.label,
      line,
      value,
    });
  const values = layers.map((it) => it.value);
  for (const [index, layer] of layers.entries()) {
    // Where values are given elsewhere too, a later layer may be another environment's.
    const later = isOpen ? [] : values.slice(index + 1);
    if (layer.value.kind !== 'hole')
      mention('patches', { ...layer, value: later.reduce(overridden, layer.value) });
  }
  const isPartial = isOpen || values.some((it) => it.kind === 'hole');
  const whole = values.filter((it) => it.kind === 'object').reduce(merged, emptyObject(patchedIn));
  const value = withLines(isPartial ? opened(whole) : whole, () => patchedIn);
  mention('sets', { file: at.file, value }, at.value.line);
}

function merged(lower: Value | undefined, upper: Value): Value {
  if (lower?.kind !== 'object' || upper.kind !== 'object') return upper;
  const fields = new Map(lower.fields);
  for (const [name, it] of upper.fields) fields.set(name, merged(fields.get(name), it));
  return { ...upper, fields };
}

/** Helm never sees a value that a later layer replaces, so only its key is judged. */
function overridden(lower: Value, upper: Value | undefined): Value {
  if (!upper || upper.kind === 'hole') return lower;
  if (lower.kind !== 'object' || upper.kind !== 'object') return holeAt(lower.line);
  return withFields(
    lower,
    fieldsOf(lower).map(([name, it]) => [name, overridden(it, fieldOf(upper, name))]),
  );
}

function opened(value: Value): Value {
  return value.kind === 'object' ? mapChildren({ ...value, isOpen: true }, opened) : value;
}
