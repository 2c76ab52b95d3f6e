import { FAILSAFE_SCHEMA, loadAll } from 'js-yaml';
import type { SourceFile } from '../../../model/source-file.ts';
import { indentOf } from '../../../model/text.ts';
import { remembered } from '../../remembered.ts';
import { pageTextOf } from '../page-text.ts';
import { at } from '../documents/values.ts';
import { type Entry, readEntry } from './entry.ts';
import type { DocsFile } from './files.ts';
import { readGenerated } from './generated.ts';
import { type Fence, fencesOfLines } from '../../../prose/source/fences.ts';

// Pages are read line by line: the largest providers have too many for a Markdown parser, and
// their lists are indented too freely for one.

export interface Passage {
  kind: 'heading' | 'paragraph' | 'code';
  text: string;
}

export type Block = Passage | Entry;

export interface Page extends DocsFile {
  /** From the front matter. */
  pageTitle?: string;
  category?: string;
  summary?: string;
  /** The heading that opens the page, which `body` and `blocks` leave out. */
  title?: string;
  body: string;
  blocks: Block[];
}

/** A sentence that says whose members follow, such as "The `rule` block supports:". */
export const blockLead =
  /^ *(?:<a [^<>]*>\s*(?:<\/a>)?\s*)?(?:\([\w ]+\) )?(?:(?:The|Each|An?) (?:[a-z,-]+ ){0,3})?`[\w.]+`[^.\n]{0,80}\b(?:supports?|contains?|blocks?|exports?|accepts?|following)\b[^.\n]{0,60}:\s*$/;

export function readPage(docsFile: DocsFile): Page {
  const { file } = docsFile;
  return { ...docsFile, ...remembered('Terraform page', [file], () => contentsOf(file)) };
}

function contentsOf(file: SourceFile): Omit<Page, keyof DocsFile> {
  const text = pageTextOf(file.text(), file.label);
  const [opening = '', yaml = ''] = /^\s*---[ \t]*\n([^]*?\n)??---[ \t]*(?:\n|$)/.exec(text) ?? [];
  const rest = text.slice(opening.length);
  const [heading = '', title] = /^\s*(?:<!--.*-->\s*)?# +(.*)/.exec(rest) ?? [];
  const body = rest.slice(heading.length);
  const field = frontMatterOf(yaml);
  return {
    pageTitle: field('page_title'),
    category: field('subcategory'),
    summary: field('description'),
    title: title?.replaceAll('\\', '').trim(),
    body: body.replace(/^\s*\n/, '').trimEnd(),
    blocks: readGenerated(body.split('\n'), (opening + heading).split('\n').length, readBlocks),
  };
}

function frontMatterOf(yaml: string): (key: string) => string | undefined {
  let fields: unknown;
  try {
    [fields] = loadAll(yaml, { schema: FAILSAFE_SCHEMA });
  } catch {
    // Registries accept front matter that is not quite YAML, so its simple lines still count.
    const lines = yaml.matchAll(/^(\w+): +"?([^|>\s"].*?)"?$/gm);
    fields = Object.fromEntries(Array.from(lines, ([, key = '', value]) => [key, value]));
  }
  return (key) => {
    const value = at(fields, key);
    return (typeof value === 'string' && value.replace(/\s+/g, ' ').trim()) || undefined;
  };
}

function readBlocks(lines: string[], firstLine: number): Block[] {
  const blocks: Block[] = [];
  const fences = fencesOfLines(lines);
  /** The entries that the next line may continue, outermost first. */
  let open: Entry[] = [];
  let isAfterBlank = true;
  const closeTo = (indent: number) => open.filter((entry) => entry.indent < indent);
  const add = (kind: Passage['kind'], text: string) => {
    const [owner, last] = [open.at(-1), blocks.at(-1)];
    if (owner) owner.parts.push(...(isAfterBlank ? [''] : []), ...text.split('\n'));
    else if (kind === 'paragraph' && last?.kind === kind && !isAfterBlank) last.text += `\n${text}`;
    else blocks.push({ kind, text });
  };

  for (let index = 0; index < lines.length; index++) {
    const line = withPlainGaps(lines[index] ?? '');
    if (!line.trim() || /^\s*<!--(?:(?!-->).)*-->\s*$/.test(line)) {
      isAfterBlank = true;
      continue;
    }
    const indent = indentOf(line);
    const end = endOfVerbatim(lines, fences, index);
    const entry = readEntry(line, firstLine + index);
    if (end !== undefined) {
      if (isAfterBlank) open = closeTo(indent);
      add('code', lines.slice(index, end + 1).join('\n'));
      index = end;
    } else if (/^ {0,3}#{1,6} /.test(line)) {
      open = [];
      add('heading', line.trim());
    } else if (entry) {
      // One space more is a slip, unless the item above announces a list.
      open = closeTo(indent).filter((above) => above.indent < indent - 1 || endsInColon(above));
      (open.at(-1)?.parts ?? blocks).push(entry);
      open.push(entry);
    } else {
      if (opensList(line, open.at(-1))) {
        open = [];
        isAfterBlank = true;
      } else if (isAfterBlank || /^ *[-*+] /.test(line)) {
        open = closeTo(indent);
      }
      add('paragraph', line);
    }
    isAfterBlank = false;
  }
  return blocks;
}

/** Tabs and no-break spaces become spaces in a line's indent, and around a bullet and its name. */
function withPlainGaps(line: string): string {
  return line
    .replace(/^\s+/, (gap) => gap.replaceAll('\t', '    ').replace(/\s/g, ' '))
    .replace(/^( *(?:[-*+]|\d+\.))\s+(`[^`]*`[\s:–—-]*)?/, (head) => head.replace(/\s/g, ' '));
}

function endsInColon({ parts }: Entry): boolean {
  return /:\s*$/.test(parts.findLast((part) => typeof part === 'string') ?? '');
}

function opensList(line: string, entry: Entry | undefined): boolean {
  if (!entry) return false;
  if (/^<a (?:name|id)=/.test(line)) return true;
  const isOwn = indentOf(line) > entry.indent && line.includes(`\`${entry.paths[0]?.at(-1)}\``);
  return !isOwn && blockLead.test(line);
}

/** The last line of the fenced code or comment that starts at a line, if one does. */
function endOfVerbatim(
  lines: string[],
  fences: (Fence | undefined)[],
  start: number,
): number | undefined {
  const fence = fences[start];
  if (!fence && !/^\s*<!--(?!.*-->)/.test(lines[start] ?? '')) return undefined;
  const goesOn = (at: number) => (fence ? fences[at + 1] === fence : !lines[at]?.includes('-->'));
  let end = start;
  while (end < lines.length - 1 && goesOn(end)) end++;
  return end;
}
