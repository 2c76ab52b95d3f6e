import { resolve } from 'node:path';
import type * as Api from './api.d.ts';
import { compareSources } from './build/compare-sources.ts';
import { explain as explainName } from './build/look-up/explain.ts';
import { openLibrary } from './build/look-up/library.ts';
import { Shelf } from './build/look-up/shelf.ts';
import { readSource } from './input/read-sources.ts';
import type { Reporter } from './model/reporter.ts';
import { type Flags, resolveSettings } from './input/config/settings.ts';
import { describeProblem, InputError, NotFoundError, type Problem } from './model/problem.ts';
import { publicComparison } from './writers/json/changes.ts';
import { publicExplanation } from './writers/json/explanation.ts';
import { publicValidation } from './writers/json/validation.ts';
import { problemsOf } from './input/sources/refusals.ts';

export { InputError, NotFoundError };

export const build: typeof Api.build = ({ cwd = '.', strict, ...flags } = {}) =>
  withWarnings(async (reporter, warnings) => {
    refuseEmptyPaths(flags);
    const settings = resolveSettings(flags, reporter.warn, resolve(cwd));
    const accept = () => !strict || warnings.size === 0;
    const { buildSite } = await import('./build/site.ts');
    const { isAccepted, ...totals } = await buildSite(settings, reporter, { accept });
    if (!isAccepted) throw new InputError([...warnings.values()]);
    return { outDir: settings.outDir, ...totals };
  });

export const generate: typeof Api.generate = ({ cwd = '.', format = 'mdx', ...options }) =>
  withWarnings(async (reporter) => {
    // Untyped callers can leave it out, and the default is the site's folder.
    refuseEmptyPaths({ ...options, out: options.out || '' });
    const settings = resolveSettings(options, reporter.warn, resolve(cwd));
    const { generatePages } = await import('./build/generate.ts');
    const choices = { ...options, format };
    const { differences, ...totals } = await generatePages(settings, reporter, choices);
    const listed = differences.map(({ file, state }) => ({ file, state }));
    return { outDir: settings.outDir, ...totals, differences: listed };
  });

export const explain: typeof Api.explain = (name, { cwd = '.', ...options } = {}) =>
  withWarnings(async (reporter) => {
    refuseEmptyPaths(options);
    const shelf = new Shelf(await openLibrary(options, reporter, resolve(cwd)));
    return shelf.ask(async () => publicExplanation(await explainName(shelf, name, options)));
  });

export const read: typeof Api.read = (source, { cwd = '.', examples, docs } = {}) =>
  withWarnings(async (reporter) => {
    const found = await readSource(source, reporter, { cwd: resolve(cwd), examples, docs });
    return {
      releases: found.map(({ provider, version, model }) => ({ provider, version, model })),
    };
  });

export const diff: typeof Api.diff = (
  oldSource,
  newSource,
  { cwd = '.', usedIn, exclude, policy, site } = {},
) =>
  withWarnings(async (reporter) => {
    const paths = usedIn === undefined ? undefined : [usedIn].flat();
    if (paths?.length === 0 || paths?.includes(''))
      throw new InputError({ message: '"usedIn" must hold a path, and no empty one.' });
    const options = { cwd: resolve(cwd), usedIn: paths, exclude, policy, site };
    const { comparisons, unread, notes } = await compareSources(
      oldSource,
      newSource,
      reporter,
      options,
    );
    return publicComparison(comparisons, unread, notes);
  });

export const search: typeof Api.search = (words, { cwd = '.', ...options } = {}) =>
  withWarnings(async (reporter) => {
    const { openSearch } = await import('./build/look-up/search.ts');
    const find = await openSearch(await openLibrary(options, reporter, resolve(cwd)));
    return { results: await find(words, options) };
  });

export const validate: typeof Api.validate = (paths, { cwd = '.', against, ...options } = {}) =>
  withWarnings(async (reporter) => {
    const [named, flags] = [[paths].flat(), { ...options, sources: against }];
    if (named.length === 0 || named.includes(''))
      throw new InputError({ message: '"paths" must hold a path, and no empty one.' });
    refuseEmptyPaths(flags);
    const { validateFiles } = await import('./build/look-up/validate.ts');
    const shelf = new Shelf(await openLibrary(flags, reporter, resolve(cwd)));
    const found = await shelf.ask(() =>
      validateFiles(shelf, named, { ...options, cwd: resolve(cwd) }),
    );
    found.notes.forEach(reporter.warn);
    return publicValidation(found);
  });

/** An empty path would stand for the working directory. */
function refuseEmptyPaths({ out, sources = [] }: Flags): void {
  if ([out, ...sources].includes(''))
    throw new InputError({ message: '"out" and "sources" must hold no empty path.' });
}

/** Adds each distinct warning to the result, and turns the system's refusals into `InputError`. */
async function withWarnings<Result>(
  work: (reporter: Reporter, warnings: ReadonlyMap<string, Problem>) => Promise<Result>,
): Promise<Result & { warnings: Problem[] }> {
  const warnings = new Map<string, Problem>();
  const reporter: Reporter = {
    progress: () => undefined,
    warn: (problem) => {
      if (!problem.isNote) warnings.set(describeProblem(problem), problem);
    },
  };
  try {
    return { ...(await work(reporter, warnings)), warnings: [...warnings.values()] };
  } catch (cause) {
    throw cause instanceof InputError ? cause : new InputError(problemsOf(cause), { cause });
  }
}
