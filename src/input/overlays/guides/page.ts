import { posix } from 'node:path';
import { FAILSAFE_SCHEMA, loadAll } from 'js-yaml';
import { parse as parseToml } from 'smol-toml';
import { z } from 'zod';
import type { Warn } from '../../../model/problem.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { upperFirst } from '../../../model/text.ts';
import { pageTextOf } from '../../readers/page-text.ts';
import { type Include, plainMarkdown } from './markup.ts';

/** A page that was written for another site. */
export interface Page {
  file: string;
  title: string;
  summary?: string;
  /** Hugo's weight, or Docusaurus' position. */
  position?: number;
  isDraft: boolean;
  description: string;
}

const text = z.coerce.string().optional();
const position = z.coerce.number().optional().catch(undefined);
const frontMatter = z.object({
  title: text,
  meta_desc: text,
  description: text,
  draft: text,
  weight: position,
  sidebar_position: position,
});

const indexName = /^(_?index|readme)$/i;

export function stemOf(path: string): string {
  return posix.basename(path, posix.extname(path));
}

/** Whether a page stands for its folder. */
export function isIndex(path: string): boolean {
  return indexName.test(stemOf(path));
}

/** `02-getting_started` is "Getting started". An API version stays as it is. */
export function titleOfName(name: string): string {
  const words = name
    .replace(/^\d+[-_]/, '')
    .replace(/[-_]/g, ' ')
    .trim();
  if (/^(api|faq|cli|crd)s?$/.test(words)) return words.replace(/^.../, (it) => it.toUpperCase());
  return /^v\d/.test(words) ? name : upperFirst(words);
}

export function readPage(file: SourceFile, warn: Warn, include: Include = () => undefined): Page {
  const content = pageTextOf(file.text(), file.label);
  const [head = '', mark, fields = ''] =
    /^(---|\+\+\+)[ \t]*\n([^]*?)^\1[ \t]*$/my.exec(content) ?? [];
  const front = readFrontMatter(fields, mark === '+++', file, warn);
  const description = plainMarkdown(content.slice(head.length), include).trim();
  const [, hashed, underlined] = /^(?:#{1,2} +(.+)|(.+)\n=+ *(?:\n|$))/.exec(description) ?? [];
  const heading = (hashed ?? underlined)?.replace(/\[([^\]]*)\]\([^)]*\)|[`*]|<[^>]*>/g, '$1');
  const name = isIndex(file.path) ? posix.basename(posix.dirname(file.path)) : stemOf(file.path);
  return {
    file: file.path,
    title: front.title || heading?.trim() || titleOfName(name),
    summary: (front.meta_desc ?? front.description)?.trim() || undefined,
    position: front.sidebar_position ?? front.weight,
    isDraft: front.draft === 'true',
    description,
  };
}

function readFrontMatter(
  fields: string,
  isToml: boolean,
  file: SourceFile,
  warn: Warn,
): z.infer<typeof frontMatter> {
  try {
    const value = isToml ? parseToml(fields) : loadAll(fields, { schema: FAILSAFE_SCHEMA })[0];
    return frontMatter.parse(value || {});
  } catch {
    warn({
      file: file.label,
      message: 'The front matter cannot be read, so its title and meta_desc are not used.',
      hint: 'Write one "key: value" on each line, and quote text that holds ": ".',
    });
    return {};
  }
}
