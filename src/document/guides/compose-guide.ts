import GithubSlugger from 'github-slugger';
import type { Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { languageIds } from '../../model/language.ts';
import { InputError, type Warn } from '../../model/problem.ts';
import { type GuideSource, originOf } from '../../prose/guide-source.ts';
import { rewriteNodes } from '../../prose/nodes.ts';
import { readBlockHtml } from '../../prose/transforms/block-html.ts';
import { readInlineHtml } from '../../prose/transforms/inline-html.ts';
import { authoredBlocks } from '../compose.ts';
import { authoredSections, type TextSection } from '../plain-text.ts';
import type { Guide } from './guide.ts';
import { type GuideContext, resolveLinks } from './links.ts';
import { resolveTables } from './tables.ts';
import { parsingOf, transformForPage } from './transforms.ts';

/** Rewrites the source's tree to what the page shows. `sections` are its words, for search. */
export function composeGuide(
  source: GuideSource,
  context: GuideContext,
  warn: Warn,
): { guide: Omit<Guide, 'mdx'>; sections: TextSection[] } {
  const { href, segment } = context;
  const { tree, frontMatter } = source;
  const parsing = parsingOf(source, (message) => warn({ file: source.label, message }));
  if (!source.isMdx) {
    warnOfTables(source, warn);
    readBlockHtml(tree, parsing);
    readInlineHtml(tree, parsing);
  }
  const tables = resolveTables(source, segment, context.names);
  const names = resolveLinks(source, context);
  if (source.problems.length > 0) throw new InputError(source.problems);

  const title = takeTitle(tree, frontMatter.title) || source.name;
  const opening = tree.children.find(
    (node) => node.type === 'paragraph' && toString(node, { includeImageAlt: false }).trim(),
  );
  const description = frontMatter.description || firstSentence(toString(opening)) || title;

  transformForPage(source, parsing);
  const code: Guide['code'] = [];
  visit(tree, 'codeGroup', ({ snippets }) => {
    // A lone listing is for every reader, and needs no tabs.
    if (snippets.length === 1) delete snippets[0]?.language;
    code.push(snippets);
  });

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
    sections: sectionsOf(tree),
  };
}

/** The words and headings of a guide, without its tags and JavaScript. */
function sectionsOf(tree: Root): TextSection[] {
  const copy = structuredClone(tree);
  rewriteNodes(copy, (node) => {
    if (!node.type.startsWith('mdx')) return undefined;
    return 'children' in node ? node.children : [];
  });
  const slugs = new GithubSlugger();
  const page = { languages: [], anchorOfHeading: (text: string) => slugs.slug(text) };
  return authoredSections(authoredBlocks(page, copy.children));
}

function warnOfTables(source: GuideSource, warn: Warn): void {
  visit(source.tree, 'html', (node) => {
    if (!node.value.startsWith('<Properties ')) return;
    const message = 'Markdown has no components, so this table is shown as text.';
    warn({ ...originOf(source, node), message, hint: 'Name the file .mdx.' });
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
