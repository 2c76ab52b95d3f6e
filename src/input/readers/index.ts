import { InputError, NoSchemaError, type Problem, type Warn } from '../../model/problem.ts';
import { lazy } from '../../model/maps.ts';
import { compareNames } from '../../model/order.ts';
import type { Release } from '../../model/release.ts';
import type { SourceFile } from '../../model/source-file.ts';
import { checkedOnReading } from '../encoding.ts';
import { cdktfReader } from './cdktf/index.ts';
import { crdReader } from './crd/index.ts';
import { withoutBodies } from './crd/recognise.ts';
import { isChartTemplate, leaveOutTemplates } from './documents/helm.ts';
import type { Mapping } from './documents/mapping.ts';
import { isDocumentFile, parseDocuments, whyContentIsHidden } from './documents/parse.ts';
import { helmValuesReader } from './helm-values/index.ts';
import { documentsToJoin, joinReleases } from './join.ts';
import { describeUnknownInput, isPackage } from './mistakes.ts';
import { withinNestingLimit } from './nesting.ts';
import { openApiReader } from './openapi/index.ts';
import { pulumiNodeReader } from './pulumi-node/index.ts';
import { pulumiPythonReader } from './pulumi-python/index.ts';
import { pulumiSchemaReader } from './pulumi-schema/index.ts';
import type { DocumentFile, Reader } from './reader.ts';
import { readTerraformDocs } from './terraform-docs/index.ts';
import { terraformModuleReader } from './terraform-module/index.ts';
import { terraformReader } from './terraform/index.ts';

/** Where several describe one provider, as in its repository, the earlier knows more and wins. */
const readers: Reader[] = [
  pulumiSchemaReader,
  pulumiPythonReader,
  pulumiNodeReader,
  crdReader,
  cdktfReader,
  openApiReader,
  helmValuesReader,
  terraformReader,
  terraformModuleReader,
];

const lockFiles = new Set(['package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml']);

/** Whether any reader could have a use for a file, judging by its name alone. */
export function isCandidateFile(path: string): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1).toLowerCase();
  if (lockFiles.has(name)) return false;
  // A hidden file counts only when a reader asks for it by its whole name.
  const matches = (ending: string) =>
    name.startsWith('.') ? name === ending : name.endsWith(ending);
  return readers.some(({ extensions }) => extensions.some(matches));
}

/** Reads the files of one release, in whatever format they are, into a release per provider. */
export function readReleases(
  files: SourceFile[],
  warn: Warn,
  companions: SourceFile[] = [],
  moduleName?: string,
): Release[] {
  const sorted = files.toSorted((left, right) => compareNames(left.path, right.path));
  const { documentFiles, documents, faults } = parseFiles(moduleName ? [] : sorted, warn);
  // `parseFiles` has checked a lone file and the documents.
  const checked = sorted.map((file) =>
    !moduleName && (sorted.length === 1 || isDocumentFile(file.path))
      ? file
      : checkedOnReading(file, warn),
  );
  const input = { files: checked, companions, documentFiles, documents, moduleName, warn };
  const releases: Release[] = [];
  for (const reader of readers) {
    const earlier = releases.find(({ ecosystem }) => ecosystem === reader.ecosystem);
    if (earlier && !reader.joins) continue;
    const shown = earlier ? documentsToJoin(documents) : documents;
    const read = () => reader.read({ ...input, documents: shown });
    const found = withinNestingLimit(labelOfAll(sorted), read);
    if (earlier) releases[releases.indexOf(earlier)] = found.reduce(joinReleases, earlier);
    else releases.push(...found);
  }
  leaveOutTemplates(faults.template, releases.length > 0, warn);
  if (releases.length > 0) {
    for (const problem of faults.hidden) {
      warn({ ...problem, message: `${problem.message} It is left out.` });
    }
    return releases.sort((a, b) => compareNames(a.name, b.name));
  }
  if (faults.hidden.length > 0) throw new InputError(faults.hidden);
  // A package's tsconfig.json need not be JSON, and is not what is wrong with it.
  if (faults.stray.length > 0 && !isPackage(sorted)) throw new InputError(faults.stray);
  // Docs are the last resort, so that they never stand in for a schema that is broken.
  const documented = readTerraformDocs(input);
  if (documented.length > 0) return documented;
  const formats = new Set(readers.map((reader) => reader.expects));
  const expected = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(formats);
  throw new NoSchemaError(describeUnknownInput({ files: sorted, documents }, expected));
}

/** The only file, else the folder or archive of them all. */
function labelOfAll([first, second]: SourceFile[]): string | undefined {
  return first && second ? first.label.slice(0, -first.path.length) || '.' : first?.label;
}

/** The faults of files that no reader claims matter only when there is nothing else to read. */
function parseFiles(files: SourceFile[], warn: Warn) {
  // A lone file was asked for by name, so whatever it is called it is no stray file.
  const candidates =
    files.length === 1
      ? files
      : files.filter(({ path }) => isCandidateFile(path) && isDocumentFile(path));
  const documentFiles: DocumentFile[] = [];
  const documents: Mapping[][] = [];
  const faults: Record<'claimed' | 'template' | 'hidden' | 'stray', Problem[]> = {
    claimed: [],
    template: [],
    hidden: [],
    stray: [],
  };
  for (const file of candidates) {
    const text = lazy(() => file.text());
    const documentFile = { file, documents: lazy(() => parseDocuments(file, text(), warn)) };
    try {
      documents.push(withoutBodies(documentFile, warn));
      documentFiles.push(documentFile);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (readers.some((reader) => reader.claimsBroken?.(file.path, text())))
        faults[isChartTemplate(file) ? 'template' : 'claimed'].push(...error.problems);
      else if (whyContentIsHidden(text())) faults.hidden.push(...error.problems);
      else if (isDocumentFile(file.path)) faults.stray.push(...error.problems);
    }
  }
  if (faults.claimed.length > 0) throw new InputError(faults.claimed);
  return { documentFiles, documents: documents.flat(), faults };
}
