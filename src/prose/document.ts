import type { Heading, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { Described, Section } from '../model/sections.ts';
import { upperFirst } from '../model/text.ts';
import type { ProseContext } from './context.ts';
import { arrangeHeadings } from './headings.ts';
import { nodesOfType, text } from './nodes.ts';
import { type ParsedProse, parseProse } from './parse.ts';
import { examplesTitle } from './sections.ts';

/** `afterword` holds the sections that follow the examples without being any. */
export type ProseDocument = Record<
  'description' | 'examples' | 'import' | 'afterword',
  RootContent[]
>;

interface HeadingDepths {
  /** Of the highest headings in each part. */
  headingDepth?: number;
  /** For the description and afterword, when they stand under no heading of their own. */
  descriptionDepth?: number;
}

/** A section with its subsections. */
interface Chapter {
  role: Section['role'];
  heading?: Heading;
  body: RootContent[];
}

/** The description of a symbol or a provider, sorted into the parts of its page. */
export function parseDocument(
  subject: Described,
  context: ProseContext,
  { headingDepth = 3, descriptionDepth = headingDepth }: HeadingDepths = {},
): ProseDocument {
  const chapters = splitChapters(parseProse(subject, context));
  const firstExamples = chapters.findIndex(({ role }) => role === 'example');
  const parts: Record<keyof ProseDocument, RootContent[][]> = {
    description: [],
    examples: [],
    import: [],
    afterword: [],
  };
  for (const [index, { role, heading, body }] of chapters.entries()) {
    if (!heading) {
      parts.description.push(body);
    } else if (role === 'import') {
      parts.import.push(tidyImport(body));
    } else if (role === 'example') {
      const title = toString(heading).replace(examplesTitle, '');
      parts.examples.push(
        title ? [{ ...heading, children: [text(upperFirst(title))] }, ...body] : body,
      );
    } else {
      const isExample = index > firstExamples && body.some(isLanguageGroup);
      const prosePart = parts.examples.length > 0 ? 'afterword' : 'description';
      parts[isExample ? 'examples' : prosePart].push([heading, ...body]);
    }
  }
  const arrange = (part: RootContent[][], depth = headingDepth) =>
    part.flatMap((nodes) => arrangeHeadings(nodes, depth));
  return {
    description: arrange(parts.description, descriptionDepth),
    examples: arrange(parts.examples),
    import: arrange(parts.import),
    afterword: arrange(parts.afterword, descriptionDepth),
  };
}

/** A guide, in its author's order. A title that opens it is left to the page's own heading. */
export function parseArticle(description: string, context: ProseContext): RootContent[] {
  const { nodes } = parseProse({ description }, context);
  const hasTitle = nodes[0]?.type === 'heading' && nodes[0].depth === 1;
  return arrangeHeadings(nodes.slice(hasTitle ? 1 : 0), 2);
}

function splitChapters({ nodes, opened }: ParsedProse): Chapter[] {
  const chapters: Chapter[] = [{ role: 'text', body: [] }];
  for (const node of nodes) {
    const section = opened.get(node);
    if (node.type === 'heading' && section && !section.isSubsection) {
      chapters.push({ role: section.role, heading: node, body: [] });
    } else {
      chapters.at(-1)?.body.push(node);
    }
  }
  return chapters;
}

function isLanguageGroup(node: RootContent): boolean {
  return node.type === 'codeGroup' && node.snippets.some((snippet) => snippet.language);
}

function tidyImport(nodes: RootContent[]): RootContent[] {
  for (const { snippets } of nodesOfType('codeGroup', nodes))
    for (const snippet of snippets) snippet.code = snippet.code.replace(/^ *[$%] +/gm, '');

  // The bridge doubles every newline in this section, which breaks wrapped sentences apart.
  const joined: RootContent[] = [];
  let previous = '';
  for (const node of nodes) {
    const last = joined.at(-1);
    const words = node.type === 'paragraph' ? toString(node) : '';
    const continues = /[\p{L}\d,]$/u.test(previous) && /^\p{Ll}/u.test(words);
    if (continues && last?.type === 'paragraph' && node.type === 'paragraph') {
      last.children.push(text(' '), ...node.children);
    } else {
      joined.push(node);
    }
    previous = words;
  }
  return joined;
}
