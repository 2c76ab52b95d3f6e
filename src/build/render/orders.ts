// What a worker does: it looks each page up by its key, and renders only what the cache lacks.
import { distinct, groupBy } from '../../model/maps.ts';
import type { Problem } from '../../model/problem.ts';
import type { ReleasePage } from '../../routes/page-kinds.ts';
import { Contents } from '../cache/contents.ts';
import { Cache } from '../cache/index.ts';
import { comparisonOpener } from '../plan/documents.ts';
import { bytesOf, type Output, type RenderPage } from './output.ts';
import { outputsOf } from './outputs.ts';
import { ReleaseOutputs } from './release-outputs.ts';
import { joined, type Order, type Rendering } from './rendering.ts';

export function orderFiller(
  workDir: string,
  renderer: () => Promise<RenderPage>,
): (order: Order) => Promise<Rendering> {
  const cache = new Cache(workDir);
  const contents = new Contents(workDir);
  const openComparison = comparisonOpener();
  const warnings: Problem[] = [];
  const warn = (problem: Problem) => void warnings.push(problem);
  let open: { key: string; release: ReleaseOutputs } | undefined;

  async function make(outputs: Iterable<Output>, { site }: Order): Promise<Rendering> {
    const files = new Map<string, string>();
    for (const [path, content] of outputs)
      files.set(path, contents.add(await bytesOf(content(), site, renderer)));
    return { files, warnings: warnings.splice(0) };
  }

  /** A page that an older release has made lacks the twin that the latest needs. */
  async function page(release: ReleaseOutputs, route: ReleasePage, order: Order) {
    const key = cache.keyOf([order.site, release.inputsOf(route)]);
    let known = order.isRepair ? undefined : (cache.get(key) as Rendering | undefined);
    const outputs = release.ofPage(route);
    const missing = outputs.filter(([path]) => !known?.files.has(path));
    if (!known || missing.length > 0) {
      known = joined([...(known ? [known] : []), await make(missing, order)]);
      cache.set(key, { ...known, warnings: distinct(known.warnings) });
    }
    const files = [...known.files].filter(([path]) => outputs.some(([own]) => own === path));
    return { ...known, files: new Map(files) };
  }

  return async (order) => {
    const { site, subject, pages } = order;
    if (subject.kind === 'search' || subject.kind === 'names') {
      const { renderIndex } = await import('./indexes.ts');
      const files = await renderIndex(subject, site.base);
      return make(
        [...files].map(([path, bytes]) => [path, () => bytes]),
        order,
      );
    }
    if (subject.kind !== 'release')
      return make(outputsOf(subject, { site, warn, openComparison }), order);

    const key = JSON.stringify(subject);
    if (open?.key !== key) open = { key, release: new ReleaseOutputs(subject, site, warn) };
    const { release } = open;
    if (!pages) return make(release.others(), order);
    const parts: Rendering[] = [];
    for (const route of pagesIn(release.pages, pages))
      parts.push(await page(release, route, order));
    return joined(parts);
  };
}

/** A symbol's types stay with it and follow it, because their rows are the same. */
function pagesIn(pages: ReleasePage[], fractions: [number, number]): ReleasePage[] {
  const families = [...groupBy(pages, (page) => ('parent' in page ? page.parent : page)).values()];
  return families.slice(...fractions.map((it) => Math.round(it * families.length))).flat();
}
