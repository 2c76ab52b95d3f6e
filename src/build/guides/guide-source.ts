import { FAILSAFE_SCHEMA, loadAll, YAMLException } from 'js-yaml';
import type { Nodes, Root } from 'mdast';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { z } from 'zod';
import { InputError, type Problem } from '../../model/problem.ts';
import { displayPath, readText } from '../../input/sources/files.ts';

const common = unified()
  .use(remarkParse)
  .use(remarkFrontmatter)
  .use(remarkGfm, { singleTilde: false });
const mdxParser = common().use(remarkMdx);
// An HTML block would swallow the Markdown after a line that opens with `<name>`.
const markdownParser = common().data('micromarkExtensions', [{ disable: { null: ['htmlFlow'] } }]);

const frontMatter = z.object({ title: z.string().optional(), description: z.string().optional() });
const syntaxError = z.object({
  reason: z.string(),
  line: z.number().optional(),
});

export const mdxHint =
  'In MDX, < opens a tag and { an expression. Write \\< and \\{ for the characters, or name the file .md.';

/** A guide's text and tree, and what is wrong with it. */
export class GuideSource {
  readonly label: string;
  readonly text: string;
  readonly isMdx: boolean;
  readonly tree: Root;
  readonly frontMatter: z.output<typeof frontMatter>;
  readonly problems: Problem[] = [];

  constructor(file: string) {
    this.label = displayPath(file);
    this.text = readText(file).replace(/\r\n?/g, '\n');
    this.isMdx = /\.mdx$/i.test(file);
    this.tree = this.#parse();
    this.frontMatter = this.#takeFrontMatter();
  }

  originOf({ position }: Pick<Nodes, 'position'>): Pick<Problem, 'file' | 'place'> {
    return { file: this.label, place: position && `line ${position.start.line}` };
  }

  /** Notes bad input at a node and goes on, so that one build reports all of it. */
  attempt<Result>(node: Pick<Nodes, 'position'>, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problems.push(
        ...error.problems.map((problem) => ({ ...problem, ...this.originOf(node) })),
      );
      return undefined;
    }
  }

  #parse(): Root {
    try {
      return (this.isMdx ? mdxParser : markdownParser).parse(this.text);
    } catch (cause) {
      const { data } = syntaxError.safeParse(cause);
      if (!data) throw cause;
      // For a tag that is never closed, the parser has the place in its message only.
      const line = data.line ?? /\((\d+):\d+-/.exec(data.reason)?.[1] ?? 1;
      const message = `This is not valid MDX: ${data.reason}.`;
      throw new InputError(
        { file: this.label, place: `line ${line}`, message, hint: mdxHint },
        { cause },
      );
    }
  }

  #takeFrontMatter(): z.output<typeof frontMatter> {
    const [first] = this.tree.children;
    if (first?.type !== 'yaml') return {};
    this.tree.children.shift();
    try {
      return frontMatter.parse(loadAll(first.value, { schema: FAILSAFE_SCHEMA })[0] || {});
    } catch (cause) {
      const isYaml = cause instanceof YAMLException;
      const problem = {
        file: this.label,
        place: `line ${(isYaml ? (cause.mark?.line ?? 0) : 0) + 2}`,
        message: `The front matter cannot be read: ${isYaml ? cause.reason : 'its title and description must be text'}.`,
        hint: 'Write one "key: value" on each line, and quote text that holds ": ".',
      };
      throw new InputError(problem, { cause });
    }
  }
}
