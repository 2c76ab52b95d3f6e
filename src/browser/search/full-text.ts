import { sitePaths } from '../../routes/site-routes.ts';
import { element, root } from '../dom.ts';

export interface Hit {
  href: string;
  title: string;
  kind: string;
  context: string;
  excerpt: (Node | string)[];
}

interface PagefindPage {
  raw_url: string;
  excerpt: string;
  meta: Partial<Record<'title' | 'kind' | 'provider' | 'module', string>>;
}

interface Pagefind {
  search(query: string): Promise<{ results: { data(): Promise<PagefindPage> }[] }>;
}

const base = root.dataset.base ?? '/';

export async function searchFullText(
  query: string,
  limit: number,
): Promise<{ hits: Hit[]; total: number }> {
  if (query === '') return { hits: [], total: 0 };
  const pagefind = (await import(`${base}${sitePaths.fullTextIndex}pagefind.js`)) as Pagefind;
  const { results } = await pagefind.search(query);
  const pages = await Promise.all(results.slice(0, limit).map((result) => result.data()));
  // A page of types repeats what its symbol's page says in context.
  pages.sort((a, b) => Number(a.meta.kind === 'Types') - Number(b.meta.kind === 'Types'));
  return { hits: pages.map(toHit), total: results.length };
}

function toHit({ raw_url: path, excerpt, meta }: PagefindPage): Hit {
  return {
    href: base + path.slice(1),
    title: meta.title ?? '',
    kind: meta.kind ?? '',
    context: [meta.provider, meta.module].filter(Boolean).join(' / '),
    excerpt: markedText(excerpt),
  };
}

/** An excerpt is HTML made of a schema's text, so only its text and its marks are taken. */
function markedText(html: string): (Node | string)[] {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  return [...body.childNodes].map(({ nodeName, textContent }) =>
    nodeName === 'MARK' ? element('mark', {}, textContent ?? '') : (textContent ?? ''),
  );
}
