import { visit } from 'unist-util-visit';
import { leadsElsewhere } from '../../document/guides/links.ts';
import { templateProblems } from '../../document/index.ts';
import { type Template, toTemplate } from '../../document/templates/template.ts';
import { isMarkdown } from '../../input/file-names.ts';
import { findGuides, linkedFile } from '../../input/guides/find-guides.ts';
import { readGuide } from '../../input/guides/read-guide.ts';
import { problemsOf } from '../../input/sources/refusals.ts';
import { InputError, type Problem, type Warn } from '../../model/problem.ts';
import { didYouMean } from '../../model/suggest.ts';
import { attempt } from '../../prose/guide-source.ts';
import { rewriteNodes } from '../../prose/nodes.ts';
import { inlinerOf } from '../../prose/transforms/links.ts';
import { mdxNameOf } from '../../writers/mdx/page.ts';
import type { PlanContext } from './context.ts';
import { openRelease } from './documents.ts';
import { addImage } from './images.ts';
import { isLatest, type Files, type ReleaseUnit } from './units.ts';

/**
 * Gives each release, oldest first, the author's pages that fit it. A page must fit the latest
 * release or one after it, since the checkout may be ahead of the last tag.
 */
export function planTemplates(
  folder: string,
  releases: ReleaseUnit[],
  files: Files,
  { base, cache, warn }: Pick<PlanContext, 'base' | 'cache' | 'warn'>,
): void {
  const problems: Problem[] = [];
  const templates = findGuides(folder, warn, 'pages').flatMap(({ file, name }) => {
    try {
      const imageHref = (url: string) => base + addImage(linkedFile(file, url), files, {});
      return { path: name && `${name}/`, template: readTemplate(file, base, imageHref, warn) };
    } catch (error) {
      problems.push(...problemsOf(error));
      return [];
    }
  });

  // For each template: what does not fit, or null where the release has no such page.
  const fits = releases.map(({ input }) =>
    cache.remember(['templates', input.modelFile, input.version, templates], () => {
      const context = openRelease(input);
      const routes = new Map(context.routes.pages.filter(mdxNameOf).map((it) => [it.path, it]));
      return templates.map(({ path, template }) => {
        const route = routes.get(path);
        return route ? templateProblems(context, route, template) : null;
      });
    }),
  );
  const latestAt = releases.findIndex(isLatest);
  for (const [index, { path, template }] of templates.entries()) {
    const current = fits.slice(latestAt).flatMap((fit) => (fit[index] ? [fit[index]] : []));
    if (current.length === 0) {
      const paths = [...(releases[latestAt]?.inLatest.keys() ?? [])];
      const hint =
        didYouMean(path, paths) ??
        'Use the path that `provdoc generate` gives it below the release.';
      problems.push({
        file: template.label,
        place: 'line 1',
        message: `The reference has no page "${path}" to replace.`,
        hint,
      });
    } else if (current.every((misfits) => misfits.length > 0))
      problems.push(...(current.at(-1) ?? []));
    else
      for (const misfit of current.flat())
        warn({ ...misfit, hint: 'One current release keeps its generated page.' });
  }
  if (problems.length > 0) throw new InputError(problems);

  for (const [at, { input }] of releases.entries()) {
    const own = templates.filter((_, index) => fits[at]?.[index]?.length === 0);
    const entries = own.map(({ path, template }) => [path, template]);
    if (own.length > 0) input.templatesFile = cache.store('templates', entries);
  }
}

/** Settles the links that are the same in every release. */
function readTemplate(
  file: string,
  base: string,
  imageHref: (url: string) => string,
  warn: Warn,
): Template {
  const source = readGuide(file, warn);
  if (!source.isMdx)
    throw new InputError({
      file: source.label,
      message: 'A page is MDX.',
      hint: 'Name the file .mdx.',
    });
  rewriteNodes(source.tree, inlinerOf(source.tree));
  visit(source.tree, (node) => {
    if (node.type !== 'link' && node.type !== 'image') return;
    const { url } = node;
    if (leadsElsewhere.test(url)) return;
    attempt(source, node, () => {
      if (node.type === 'image') node.url = imageHref(url);
      else if (url.startsWith('/')) node.url = url.startsWith(base) ? url : base + url.slice(1);
      else if (isMarkdown(linkedFile(file, url))) {
        const hint = 'Write symbol:NAME for a reference page, or a path from the top of the site.';
        throw new InputError({ message: `${url} is a file, and no address on the site.`, hint });
      }
    });
  });
  return toTemplate(source);
}
