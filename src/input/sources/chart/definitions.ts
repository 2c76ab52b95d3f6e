import { InputError, type Problem } from '../../../model/problem.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { resemblesDefinition } from '../../readers/crd/recognise.ts';
import { helmAction } from '../../readers/documents/helm.ts';
import { isDocumentFile } from '../../readers/documents/parse.ts';
import { parseYaml } from '../../readers/documents/yaml.ts';
import type { SourceContext } from '../source.ts';
import { withoutActions } from './actions.ts';
import { missingDependencies } from './dependencies.ts';
import { type Chart, filesOf, isPackage, withPackagesOpened } from './files.ts';
import { copyChart, renderChart, renderedLabel, valuesHint as hint } from './helm.ts';
import { unlessBad } from '../refusals.ts';

/**
 * A chart's CRDs, or nothing if it has no sign of any. Helm is asked only when a file that cannot
 * be read without it may hold one. A chart that `isNamed` is expected to have some, and one
 * that `isAlone` is all of its release.
 */
export async function definitionsOf(
  chart: Chart,
  { isNamed, isAlone }: { isNamed: boolean; isAlone: boolean },
  context: SourceContext,
): Promise<{ files: SourceFile[]; isWhole: boolean } | undefined> {
  const held = filesOf(chart);
  const all = await withPackagesOpened(held);
  const readsFiles = all.some((file) => isTemplate(file) && /\.Files\b/.test(file.text()));
  const suspects = all.filter((file) => isPackage(file) || (isText(file) && holdsDefinition(file)));
  const missing = missingDependencies(all);
  const lacking = missing
    .filter(({ isEnabled }) => isEnabled)
    .map(({ name }) => lackOf(chart, name));
  if (suspects.length === 0) {
    if (isNamed) lacking.forEach(context.warn);
    // A template may unpack a CRD from a file that shows no sign of one.
    if (!isNamed || !readsFiles || !all.some(({ path }) => /crd/i.test(path))) return undefined;
  }

  const readable = new Map(suspects.map((file) => [file, asDocument(chart, file, context)]));
  const plain = suspects.filter(isAlwaysShown).flatMap((file) => readable.get(file) ?? []);
  const others = suspects.filter((file) => !isAlwaysShown(file) || !readable.get(file));
  const spare = others.flatMap((file) => readable.get(file) ?? []);
  let outputs: SourceFile[] = [];
  let hasFailed = false;
  if (plain.length === 0 || others.some((file) => readsFiles || isReadByHelm(file))) {
    try {
      const copy = await copyChart(held, missing, context);
      outputs = (await renderChart(chart, copy)).filter(holdsDefinition);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const isNeeded = isNamed || (isAlone && others.some(isTemplate));
      if (plain.length + spare.length === 0 && isNeeded) throw error;
      error.problems.forEach(context.warn);
      hasFailed = true;
    }
  }
  if (suspects.length > 0) lacking.forEach(context.warn);

  const rendered = outputs.filter((output) => !plain.some((file) => repeats(chart, output, file)));
  const judged = [...plain, ...rendered];
  // Without Helm's word, or where the default values turn every CRD off, the files speak.
  const files = hasFailed || judged.length === 0 ? [...judged, ...spare] : judged;
  for (const file of leftOut(others, files, rendered)) {
    const isUnused =
      !hasFailed && (file.path.startsWith('charts/') || !(readsFiles || isTemplate(file)));
    const message = `This ${isTemplate(file) ? 'template' : 'file'} gave no CRD, so it is left out.`;
    context.warn({ file: file.label, message, hint, ...(isUnused && { isNote: true }) });
  }
  return { files, isWhole: !hasFailed && lacking.length === 0 };
}

function lackOf(chart: Chart, dependency: string): Problem {
  return {
    file: chart.label,
    message: `The dependency "${dependency}" is missing, so its values and any CRDs that it has are left out.`,
    hint: 'Run `helm dependency build` on this chart.',
  };
}

/** Whether what Helm gave says no more than a file that was read without it. */
function repeats(chart: Chart, output: SourceFile, file: SourceFile): boolean {
  return (
    output.label === renderedLabel(chart, file.path.slice(chart.prefix.length)) &&
    kindsIn(output).every((kind) => kindsIn(file).includes(kind))
  );
}

/** The suspects whose CRDs are not among those that are shown, where any are. */
function leftOut(
  suspects: SourceFile[],
  shown: SourceFile[],
  rendered: SourceFile[],
): SourceFile[] {
  if (shown.length === 0) return [];
  const shownKinds = new Set(shown.flatMap(kindsIn));
  return suspects.filter((file) => {
    const kinds = kindsIn(file);
    // Which CRD a helper or a loop gives, only Helm knows.
    return kinds.length > 0 ? kinds.some((kind) => !shownKinds.has(kind)) : rendered.length === 0;
  });
}

/** A template may also build one with `dict`. */
export function holdsDefinition(file: SourceFile): boolean {
  const { path } = file;
  if (/^(?:charts\/[^/]+\/)*(?:tests|ci|templates\/tests)\//.test(path)) return false;
  const content = file.text();
  return resemblesDefinition(path, content) || /"kind" +"CustomResourceDefinition"/.test(content);
}

function isText({ path }: SourceFile): boolean {
  return !/\.(?:md|png|jpe?g|gif|pdf|t?gz|bz2|zip)$|(?:^|\/)Chart\.yaml$/i.test(path);
}

function isTemplate({ path }: SourceFile): boolean {
  return /^(?:charts\/[^/]+\/)*templates\//.test(path);
}

/** Any other file counts only through `.Files`. */
function isReadByHelm(file: SourceFile): boolean {
  return (
    isPackage(file) || /^(?:charts\/[^/]+\/)*(?:templates\/|crds\/|values\.yaml$)/.test(file.path)
  );
}

/** A dependency may be turned off, and a template whose name starts with `_` is only a helper. */
function isAlwaysShown({ path }: SourceFile): boolean {
  return /^crds\/|^templates\/(?:.*\/)?[^_/][^/]*$/.test(path);
}

function kindsIn(file: SourceFile): string[] {
  const names = file.text().matchAll(/\bnames"?:[^]{0,2000}?\bkind"?:\s*["']?(\w*)/g);
  return Array.from(names).flatMap(([, kind]) => kind || []);
}

/** The file as a reader can take it, unless it has to be rendered. */
function asDocument(
  { prefix }: Chart,
  file: SourceFile,
  { remember = (_, make) => make() }: SourceContext,
): SourceFile | undefined {
  const { path, label } = file;
  if (!isDocumentFile(path) || /(?:^|\/)values\.yaml$/.test(path)) return undefined;
  const written = file.text();
  const document = { path: prefix + path, label, text: () => written };
  if (/(?:^|\/)crds\//.test(path) && !isTemplate(file)) return document;
  let yaml: unknown[] | undefined;
  const text = remember(['as YAML', path, written], () => {
    const plain = plainTextOf({ ...file, text: () => written });
    if (plain !== undefined) yaml = unlessBad(() => parseYaml(plain, label));
    return yaml ? plain : null;
  });
  return text ? { ...document, text: () => text, yaml } : undefined;
}

function plainTextOf(file: SourceFile): string | undefined {
  // Only `tpl` would take the braces of another file for actions.
  const isPlain = !isTemplate(file) && !helmAction.test(file.text());
  const text = isPlain ? file.text() : withoutActions(file.text());
  // An action below the metadata may print the whole spec.
  return text !== undefined && /^ *spec:|"spec":/m.test(text) ? text : undefined;
}
