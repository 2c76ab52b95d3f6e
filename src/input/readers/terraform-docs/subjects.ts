import type { Page } from './page.ts';

/**
 * The names of the symbols that a page is about. File names may lack the provider's prefix or be
 * wrong, and one page may be for a family, as `bucket_iam` is for `bucket_iam_member` and others.
 */
export function subjectsOf(
  page: Page,
  prefixes: string[],
  exists: (name: string) => boolean,
): string[] {
  const byFile = [...prefixes.map((prefix) => `${prefix}_${page.name}`), page.name];
  const own = byFile.find(exists) ?? namesInTitle(page).find(exists);
  if (own !== undefined) return [own];
  const words = new Set(page.body.replaceAll('\\_', '_').match(/\w+/g));
  const stems = [...byFile, ...namesInTitle(page)].map((name) => `${name}_`);
  const family = [...words].filter((word) => stems.some((stem) => word.startsWith(stem)));
  const headed = Array.from(page.body.matchAll(/^## (\w+)$/gm), ([, name = '']) => name);
  return [...new Set([...family, ...headed])].filter(exists);
}

export function namesInTitle({ title = '', pageTitle = '' }: Partial<Page>): string[] {
  return `${title} ${pageTitle}`.match(/\b[a-z][a-z\d]*_\w+/g) ?? [];
}

/** The page that has the lists of one that only says "Alias for `other`". */
export function aliasedBy(page: Page, pages: Page[]): Page | undefined {
  if (page.blocks.some(({ kind }) => kind === 'entry')) return undefined;
  const name = /\balias (?:for|of|to) (?:the )?\[?`?([a-z\d]+_\w+)/i.exec(page.body)?.[1];
  if (name === undefined) return undefined;
  const fileNames = [name, name.replace(/^[^_]+_/, '')];
  return pages.find((it) => it !== page && it.kind === page.kind && fileNames.includes(it.name));
}

const keywords = new Map<Page['kind'], string>([
  ['resource', 'resource'],
  ['dataSource', 'data'],
  ['ephemeralResource', 'ephemeral'],
  ['action', 'action'],
  ['listResource', 'list'],
]);

/** The types of the page's own kind that its examples use. */
export function declaredIn({ kind, body }: Page): string[] {
  return [...body.matchAll(/^ *(\w+) +"(\w+)"/gm)]
    .filter(([, keyword]) => keyword === keywords.get(kind))
    .map(([, , name = '']) => name);
}
