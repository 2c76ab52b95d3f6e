import { basename, extname } from 'node:path';
import { FAILSAFE_SCHEMA, loadAll, YAMLException } from 'js-yaml';
import type { Root } from 'mdast';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { z } from 'zod';
import { InputError, type Warn } from '../../model/problem.ts';
import { type GuideSource, mdxHint } from '../../prose/guide-source.ts';
import { nodeBelow } from '../../prose/limits.ts';
import { warnOfLostCharacters } from '../encoding.ts';
import { pageTextOf, tooDeepError } from '../readers/page-text.ts';
import { maxNesting } from '../../values/tree.ts';
import { displayPath, readText } from '../sources/files.ts';

const common = unified()
  .use(remarkParse)
  .use(remarkFrontmatter)
  .use(remarkGfm, { singleTilde: false });
const mdxParser = common().use(remarkMdx);
// An HTML block would swallow the Markdown after a line that opens with `<name>`.
const markdownParser = common().data('micromarkExtensions', [{ disable: { null: ['htmlFlow'] } }]);

const knownKeys = z.object({ title: z.string().optional(), description: z.string().optional() });
const syntaxError = z.object({ reason: z.string(), line: z.number().optional() });

export function readGuide(file: string, warn: Warn): GuideSource {
  const label = displayPath(file);
  const content = readText(file);
  warnOfLostCharacters(content, label, warn);
  const text = pageTextOf(content, label);
  const isMdx = /\.mdx$/i.test(file);
  const tree = parseGuide(text, label, isMdx);
  const name = basename(file, extname(file));
  const frontMatter = takeFrontMatter(tree, label);
  return { label, name, text, isMdx, tree, frontMatter, problems: [] };
}

function parseGuide(text: string, file: string, isMdx: boolean): Root {
  try {
    const tree = isMdx ? parseMdx(text, file) : markdownParser.parse(text);
    // A level of a list is two nodes, and the last holds a paragraph with its text.
    const deep = nodeBelow(tree, 2 * (maxNesting + 1));
    if (deep) throw tooDeepError(file, deep.position?.start.line);
    return tree;
  } catch (error) {
    // Deep enough tags or emphasis overflow the stack before they can be measured.
    throw error instanceof RangeError ? tooDeepError(file, undefined) : error;
  }
}

function parseMdx(text: string, file: string): Root {
  try {
    return mdxParser.parse(text);
  } catch (cause) {
    const { data } = syntaxError.safeParse(cause);
    if (!data) throw cause;
    // For a tag that is never closed, the parser has the place in its message only.
    const line = data.line ?? /\((\d+):\d+-/.exec(data.reason)?.[1] ?? 1;
    const message = `This is not valid MDX: ${data.reason}.`;
    throw new InputError({ file, place: `line ${line}`, message, hint: mdxHint }, { cause });
  }
}

function takeFrontMatter(tree: Root, file: string): GuideSource['frontMatter'] {
  const [first] = tree.children;
  if (first?.type !== 'yaml') return {};
  tree.children.shift();
  try {
    return knownKeys.parse(loadAll(first.value, { schema: FAILSAFE_SCHEMA })[0] || {});
  } catch (cause) {
    const isYaml = cause instanceof YAMLException;
    const place = `line ${(isYaml ? (cause.mark?.line ?? 0) : 0) + 2}`;
    const message = `The front matter cannot be read: ${isYaml ? cause.reason : 'its title and description must be text'}.`;
    const hint = 'Write one "key: value" on each line, and quote text that holds ": ".';
    throw new InputError({ file, place, message, hint }, { cause });
  }
}
