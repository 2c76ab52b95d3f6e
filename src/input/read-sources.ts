import { resolve } from 'node:path';
import type { Settings } from './config/settings.ts';
import { InputError, NoSchemaError, type Problem, type Warn } from '../model/problem.ts';
import type { EcosystemName, Release } from '../model/release.ts';
import { checkedOnReading } from './encoding.ts';
import { applyOverlays, takesExamples } from './overlays/index.ts';
import { isDocumentFile } from './readers/documents/parse.ts';
import { recordGap } from './readers/gaps.ts';
import { isCandidateFile, readReleases } from './readers/index.ts';
import { openChart } from './sources/chart/index.ts';
import { withSourceContext } from './sources/context.ts';
import { type NamedDocs, openDocs, withDocs } from './sources/docs.ts';
import { withExamples } from './sources/examples.ts';
import { displayPath } from './sources/files.ts';
import { workDirOf } from './work-dir.ts';
import { placeCheckouts } from './sources/git/checkouts.ts';
import { bareTagWarnings, leftOutTag, problemsOf } from './sources/refusals.ts';
import { localPathOf, namesPins, openSource } from './sources/index.ts';
import type { ReleaseFiles, SourceContext, SourceRequest } from './sources/source.ts';
import { withSchemas } from './sources/terraform/schemas.ts';
import { type IdentifiedRelease, identifyReleases } from './identify-releases.ts';
import { locateFiles } from './locate-files.ts';
import type { Reporter } from '../model/reporter.ts';
import { distinct, ensure } from '../model/maps.ts';

type Inputs = Pick<Settings, 'sources' | 'providers' | 'workDir'>;
type FoundRelease = ReleaseFiles &
  Pick<SourceRequest, 'examples' | 'leaveOut'> & { docs?: NamedDocs };

/** Reads one SOURCE into memory. Paths are relative to `cwd`. */
export async function readSource(
  source: string,
  reporter: Reporter,
  { cwd = process.cwd(), examples, docs }: { cwd?: string; examples?: string; docs?: string } = {},
): Promise<IdentifiedRelease[]> {
  const request = {
    source,
    relativeTo: cwd,
    examples: examples && resolve(cwd, examples),
    docs: docs ? { source: docs, relativeTo: cwd } : undefined,
  };
  const releases = await readRequest(request, reporter);
  if (releases.length > 0) return releases;
  throw new InputError({ message: 'There is no schema in this source.' });
}

export async function readRequest(
  request: SourceRequest,
  reporter: Reporter,
): Promise<IdentifiedRelease[]> {
  const inputs = { sources: [request], providers: [], workDir: workDirOf(request.relativeTo) };
  const { releases, problems } = await readSources(inputs, reporter, (input) =>
    readInput(input, reporter.warn),
  );
  if (problems.length > 0) throw new InputError(problems);
  return releases;
}

export function withContext<Result>(
  workDir: string,
  reporter: Reporter,
  work: (context: SourceContext) => Promise<Result>,
): Promise<Result> {
  const onDownload = (count: { done: number; total: number }) =>
    reporter.progress('Downloading', count);
  return withSourceContext({ workDir, isCandidateFile, warn: reporter.warn, onDownload }, work);
}

export function readInput(input: ReleaseFiles, warn: Warn): IdentifiedRelease[] {
  // A document is checked when it is parsed.
  const companions = (input.companions ?? []).map((file) =>
    isDocumentFile(file.path) ? file : checkedOnReading(file, warn),
  );
  const moduleName = input.isModule && (input.provider ?? input.likelyProvider ?? 'module');
  const releases = readReleases(input.files, warn, companions, moduleName);
  // Compared with its neighbours, an empty tag would read as everything removed.
  if (input.dispensable && releases.every(definesNothing))
    throw new NoSchemaError({ file: input.label, message: 'This tag has no schema.' });
  for (const release of releases) {
    if (releases.length === 1) Object.assign(release, input.about);
    applyOverlays(release, { companions, manual: input.manual, warn });
    recordGap(release, input.gap);
  }
  const identified = identifyReleases(releases, input, warn);
  for (const { model } of identified) locateFiles(model, input);
  return identified;
}

function definesNothing({ symbols, types }: Release): boolean {
  return types.length === 0 && symbols.every(({ kind }) => kind === 'provider');
}

/**
 * Hands the files of each release to `read`, one at a time, and carries on past the bad ones.
 * `later` are some that it will be handed just as they are.
 */
export function readSources<Kept extends { ecosystem: EcosystemName }>(
  inputs: Inputs,
  reporter: Reporter,
  read: (input: ReleaseFiles, later: ReleaseFiles[]) => Kept[],
  remember?: SourceContext['remember'],
): Promise<{ releases: Kept[]; problems: Problem[] }> {
  const { warn } = reporter;
  return withContext(inputs.workDir, reporter, async (context) => {
    const problems: Problem[] = [];
    const found = await findReleases(inputs, { ...context, remember }, problems);
    const releases: Kept[] = [];
    const bareTags: ReleaseFiles[] = [];
    const unusedExamples = new Set(found.flatMap(({ examples }) => examples ?? []));
    for (const [done, input] of found.entries()) {
      reporter.progress('Reading schemas', { done, total: found.length });
      const later = found.slice(done + 1).filter(({ examples, docs }) => !examples && !docs);
      const readOne = (files: ReleaseFiles) => read(files, later);
      for (const release of readFiles(input, readOne, { problems, bareTags }, warn)) {
        if (takesExamples(release)) unusedExamples.delete(input.examples ?? '');
        releases.push(release);
      }
    }
    bareTagWarnings(bareTags).forEach((problem) => warn(problem));
    for (const folder of problems.length > 0 ? [] : unusedExamples) {
      const message =
        'These examples are not used, as they go with no Terraform or Kubernetes schema.';
      warn({ file: displayPath(folder), message });
    }
    // Several releases can share one bad examples folder.
    return { releases, problems: distinct(problems) };
  });
}

async function findReleases(
  { sources, providers }: Inputs,
  context: SourceContext,
  problems: Problem[],
): Promise<FoundRelease[]> {
  const configured = new Map(providers.map((provider) => [provider.name, provider]));
  const opening = new Map<SourceRequest, Promise<NamedDocs | undefined>>();
  // Several releases can share their docs.
  const docsAt = (request: SourceRequest) =>
    ensure(opening, request, () =>
      openDocs(request, context).catch(
        (error: unknown) => void problems.push(...problemsOf(error)),
      ),
    );
  const requests: SourceRequest[] = [];
  for (const request of sources) {
    if (!namesPins(request.source)) requests.push(request);
    else
      requests.push(...(await (await import('./pins/index.ts')).pinnedRequests(request, context)));
  }
  const results = await Promise.allSettled(
    requests.map(async (request) => {
      const opened: ReleaseFiles[] = [];
      const releases = await openSource(request, context);
      for (const input of await withSchemas(releases, request, context)) {
        try {
          opened.push(await openChart(input, request.helmValues, context));
        } catch (error) {
          if (!input.dispensable) throw error;
          context.warn(leftOutTag(input.label, error));
        }
      }
      return { request, opened };
    }),
  );
  const found: FoundRelease[] = [];
  for (const [at, result] of results.entries()) {
    if (result.status === 'rejected') {
      report(result.reason, problems, requests[at]?.leaveOut);
      continue;
    }
    const { request, opened } = result.value;
    const path = opened.length === 1 ? localPathOf(request) : undefined;
    const local = path ? { path, isLabelled: request.version !== undefined } : undefined;
    for (const input of request.implicit ? withoutFilesOf(found, opened) : opened) {
      const provider = request.provider ?? input.provider;
      const shared = configured.get(provider ?? input.likelyProvider ?? '');
      const examples = request.examples ?? shared?.examples;
      const namedDocs = request.docs ?? shared?.docs;
      const docs = namedDocs && (await docsAt(namedDocs));
      found.push({
        ...input,
        local,
        provider,
        examples,
        docs,
        leaveOut: request.leaveOut,
        version: request.version ?? input.version,
      });
    }
  }
  return placeCheckouts(found);
}

function withoutFilesOf(named: ReleaseFiles[], inputs: ReleaseFiles[]): ReleaseFiles[] {
  const taken = new Set(named.flatMap(({ files }) => files.map(({ label }) => label)));
  return inputs.flatMap((input) => {
    const files = input.files.filter(({ label }) => !taken.has(label));
    if (files.length === input.files.length) return [input];
    return files.length > 0 ? [{ ...input, files, incidental: true }] : [];
  });
}

function readFiles<Kept>(
  input: FoundRelease,
  read: (input: ReleaseFiles) => Kept[],
  { problems, bareTags }: { problems: Problem[]; bareTags: ReleaseFiles[] },
  warn: Warn,
): Kept[] {
  try {
    const release = input.examples ? withExamples(input, input.examples, warn) : input;
    const { companions = [] } = release;
    return read(
      input.docs
        ? { ...release, companions: withDocs(companions, input.docs), manual: input.docs.manual }
        : release,
    );
  } catch (error) {
    if (input.dispensable && error instanceof NoSchemaError) bareTags.push(input);
    else if (input.dispensable) warn(leftOutTag(input.label, error));
    else if (!(error instanceof NoSchemaError && input.incidental))
      report(error, problems, input.leaveOut);
    return [];
  }
}

function report(error: unknown, problems: Problem[], leaveOut?: SourceRequest['leaveOut']): void {
  for (const problem of problemsOf(error)) {
    if (leaveOut) leaveOut(problem.message);
    else problems.push(problem);
  }
}
