import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Parser } from 'htmlparser2';
import { contentRange, type Loan, swapped } from '../../src/routes/borrowing.ts';

export interface SitePage {
  file: string;
  /** Below the indexed folder, as in a URL. */
  path: string;
  bytes: number;
  ids: Set<string>;
  /** The token below the title of a resource or function. */
  token?: string;
  /** The anchor of each type's section, by the token that it shows. */
  types: Map<string, string>;
  /** By second-level heading, the rows that it shows or links to. */
  listed: Map<string, Set<string>>;
  /** Rows whose nested rows are left to their type's page. */
  deferred: Set<string>;
}

export function filesIn(dir: string, ending: string): string[] {
  const files = readdirSync(dir, { recursive: true, encoding: 'utf8' });
  return files.filter((file) => file.endsWith(ending)).sort();
}

/** A file of a built site, with the content that it borrows in place. */
export function readWhole(file: string): string {
  const stand =
    /<link rel="preload"[^>]*><div class="borrowed prose" data-loan="([^"]*)".*<\/div>(?=<\/article>)/;
  return readFileSync(file, 'utf8').replace(stand, (_, written: string) => {
    const { holder, swaps } = JSON.parse(written.replaceAll('&quot;', '"')) as Loan;
    const [holderRoot = '', ownRoot = ''] = swaps[0] ?? [];
    const ownPage = ownRoot + holder.slice(holderRoot.length);
    const held = path.join(file, '..', path.posix.relative(ownPage, holder), 'index.html');
    const html = readFileSync(held, 'utf8');
    return swapped(html.slice(...(contentRange(html) ?? [0, 0])), swaps);
  });
}

/** What the pages in a folder of a built site hold, read from their HTML alone. */
export function indexSite(dir: string): SitePage[] {
  return filesIn(dir, '.html').map((name) => {
    const file = path.join(dir, name);
    return {
      file,
      path: name.replace(/index\.html$/, ''),
      ...readPage(Buffer.from(readWhole(file))),
    };
  });
}

function readPage(html: Buffer) {
  const page: Omit<SitePage, 'file' | 'path'> = {
    bytes: html.length,
    ids: new Set(),
    types: new Map(),
    listed: new Map(),
    deferred: new Set(),
  };
  const open: { id?: string; classes: string[] }[] = [];
  const enclosingId = () => open.findLast(({ id }) => id !== undefined)?.id ?? '';
  const inside = (name: string) => open.some(({ classes }) => classes.includes(name));
  let rows = new Set<string>();
  let text = '';
  let term = '';

  new Parser({
    onopentag(tag, { id, href, class: classList = '' }) {
      const classes = classList.split(' ');
      if (id !== undefined) page.ids.add(id);
      if (tag === 'li' && id !== undefined) rows.add(id);
      if (href && inside('repeats')) rows.add(decodeURIComponent(href.slice(1)));
      if (classes.includes('branch-source')) page.deferred.add(enclosingId());
      if (['h2', 'dt', 'dd'].includes(tag) || classes.includes('token')) text = '';
      open.push({ id, classes });
    },
    ontext(piece) {
      text += piece;
    },
    onclosetag(tag) {
      if (open.pop()?.classes.includes('token')) page.token ??= text.trim();
      if (tag === 'dt') term = text.trim();
      if (tag === 'dd' && term === 'Token') page.types.set(text.trim(), enclosingId());
      if (tag !== 'h2') return;
      rows = page.listed.get(text.trim()) ?? new Set();
      page.listed.set(text.trim(), rows);
    },
  }).end(html.toString());
  return page;
}
