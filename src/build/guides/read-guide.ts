import { basename, extname } from 'node:path';
import type { Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { InputError, type Warn } from '../../model/problem.ts';
import { languageIds } from '../../model/language.ts';
import { Placeholders } from '../../prose/source/placeholders.ts';
import { readBlockHtml } from '../../prose/transforms/block-html.ts';
import { markCallouts } from '../../prose/transforms/callouts.ts';
import { groupCode } from '../../prose/transforms/code-groups.ts';
import { flattenFootnotesAndTasks, wrapTables } from '../../prose/transforms/gfm.ts';
import { readInlineHtml } from '../../prose/transforms/inline-html.ts';
import type { Origin } from '../../prose/transforms/transform.ts';
import type { Guide } from '../../document/guides/guide.ts';
import type { GuideFile } from './find-guides.ts';
import { resolveTables } from './guide-components.ts';
import { type LinkContext, resolveLinks } from './guide-links.ts';
import { checkGuideMdx, searchableMarkdown, writeGuideMdx } from './guide-mdx.ts';
import { GuideSource } from './guide-source.ts';

export interface ReadGuide {
  guide: Omit<Guide, 'mdx'>;
  mdx: string;
  /** For search: without front matter, title and components. */
  markdown: string;
}

export function readGuide(file: GuideFile, context: LinkContext, warn: Warn): ReadGuide {
  const source = new GuideSource(file.file);
  const { tree, frontMatter } = source;
  const origin: Origin = {
    markdown: source.text,
    phrases: new Placeholders('phrase'),
    fences: new Placeholders('fence'),
    context: {
      languages: [],
      resolveReference: () => undefined,
      resolveLink: () => undefined,
      warn: (message) => warn({ file: source.label, message }),
    },
  };
  if (!source.isMdx) {
    warnOfTables(source, warn);
    readBlockHtml(tree, origin);
    readInlineHtml(tree, origin);
  }
  const tables = resolveTables(source, file.segment, context.names);
  const names = resolveLinks(source, file, context);
  if (source.problems.length > 0) throw new InputError(source.problems);

  const title = takeTitle(tree, frontMatter.title) || basename(file.file, extname(file.file));
  const opening = tree.children.find(
    (node) => node.type === 'paragraph' && toString(node, { includeImageAlt: false }).trim(),
  );
  const description = frontMatter.description || firstSentence(toString(opening)) || title;
  const markdown = searchableMarkdown(tree);

  for (const transform of [flattenFootnotesAndTasks, markCallouts, groupCode, wrapTables])
    transform(tree, origin);
  // A lone listing is for every reader, and needs no tabs.
  visit(tree, 'codeGroup', ({ snippets: [only, second] }) => {
    if (!second) delete only?.language;
  });
  const { mdx, code } = writeGuideMdx(source);
  checkGuideMdx(source, mdx);

  const { href, segment } = file;
  const used = [
    ...[segment ?? [], tables.map((table) => table.segment)]
      .flat()
      .flatMap((provider) => context.names.languagesOf(provider)),
    ...names.flat().flatMap((name) => name.languages),
  ];
  const ofCode = languageIds.filter((id) => code.flat().some(({ language }) => language === id));
  const languages = [...new Set([...used, ...ofCode])];
  return {
    guide: { title, description, href, segment, languages, code, names, tables },
    mdx,
    markdown,
  };
}

function warnOfTables(source: GuideSource, warn: Warn): void {
  visit(source.tree, 'html', (node) => {
    if (!node.value.startsWith('<Properties ')) return;
    const message = 'Markdown has no components, so this table is shown as text.';
    warn({ ...source.originOf(node), message, hint: 'Name the file .mdx.' });
  });
}

/** The page has one first-level heading, which is its title. */
function takeTitle(tree: Root, given: string | undefined): string | undefined {
  const first = tree.children.find((node) => node.type === 'heading');
  const isTitle = first?.depth === 1 && (!given || given === toString(first));
  if (isTitle) tree.children.splice(tree.children.indexOf(first), 1);
  if (tree.children.some((node) => node.type === 'heading' && node.depth === 1)) {
    visit(tree, 'heading', (heading) => {
      if (heading.depth < 6) heading.depth++;
    });
  }
  return isTitle ? toString(first) : given;
}

function firstSentence(text: string): string {
  return (text.split(/(?<=[.!?])\s+(?![a-z])/, 1)[0] ?? '').replace(/\s+/g, ' ').trim();
}
