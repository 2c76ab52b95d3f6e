import { dump } from 'js-yaml';
import type { Heading, Nodes, RootContent } from 'mdast';
import { visit } from 'unist-util-visit';
import type { LanguageId } from '../../model/language.ts';
import type { CodeGroup } from '../../prose/nodes.ts';
import { toMdx } from './prose.ts';
import type { OutlineHeading } from '../../document/outline.ts';

/** What components look up at render time. `provdoc generate` writes it beside the page. */
export interface PageData {
  /** Code is most of a page's bytes, and whatever is in MDX passes through the bundler. */
  code: CodeGroup['snippets'][];
  /** One for each heading of the document, in order. */
  headings: Pick<OutlineHeading, 'text' | 'lists'>[];
}

/** Collects the blocks of one MDX page. */
export class MdxDocument {
  readonly data: PageData = { code: [], headings: [] };
  readonly #blocks: string[];
  readonly #language: LanguageId | undefined;

  constructor(frontMatter: Record<string, string | undefined>, languages: LanguageId[]) {
    // One line for each value, so that no value can end the front matter.
    const lines = Object.entries(frontMatter).flatMap(([key, value]) =>
      value === undefined ? [] : dump({ [key]: value.replace(/\s+/g, ' ') }, { lineWidth: -1 }),
    );
    this.#blocks = [`---\n${lines.join('')}---`];
    this.#language = languages[0];
  }

  section(title: string, lists?: OutlineHeading['lists']): void {
    this.#blocks.push(`## ${title}`);
    this.data.headings.push({ text: title, lists });
  }

  /** `filled` is the example whose missing languages get generated code. */
  prose(nodes: RootContent[], filled?: RootContent): void {
    if (nodes.length === 0) return;
    visit({ type: 'root', children: nodes }, 'heading', (heading: Heading) => {
      this.data.headings.push({ text: this.textOf(heading) });
    });
    const codeTag = (group: CodeGroup) =>
      `<Code of={${this.data.code.push(group.snippets) - 1}}${group === filled ? ' filled' : ''} />`;
    this.#blocks.push(toMdx(nodes, codeTag).trimEnd());
  }

  /** A component. `of` selects what it shows; `fill` adds the blocks inside it. */
  component(name: string, of?: string, fill?: () => void): void {
    const attribute =
      of === undefined ? '' : /^\w[\w ]*$/.test(of) ? ` of="${of}"` : ` of={${JSON.stringify(of)}}`;
    this.#blocks.push(`<${name}${attribute}${fill ? '' : ' /'}>`);
    if (!fill) return;
    fill();
    this.#blocks.push(`</${name}>`);
  }

  toString(): string {
    return `${this.#blocks.join('\n\n')}\n`;
  }

  /** Text with one spelling of each name, where the heading itself holds them all. */
  textOf(node: Nodes): string {
    const languages = node.type === 'element' ? node.data.hProperties['data-lang'] : undefined;
    if (typeof languages === 'string' && !languages.split(' ').includes(this.#language ?? '')) {
      return '';
    }
    if ('value' in node) return node.value;
    return 'children' in node ? node.children.map((child) => this.textOf(child)).join('') : '';
  }
}
