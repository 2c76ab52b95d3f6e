import { dirname, relative, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import type { Definition, Link, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { InputError } from '../../model/problem.ts';
import { rewriteNodes } from '../../prose/nodes.ts';
import type { Files } from '../../document/job.ts';
import type { Spelled } from '../../document/release-context.ts';
import { addImage, isImage } from '../images.ts';
import { type GuideFile, isDocument } from './find-guides.ts';
import type { GuideSource } from './guide-source.ts';
import { type ReferenceNames, suggest } from './reference-names.ts';

export interface LinkContext {
  base: string;
  guides: GuideFile[];
  names: ReferenceNames;
  /** Takes the images. */
  files: Files;
}

const symbolScheme = 'symbol:';
const elsewhere = /^(?:[a-z][a-z\d+.-]*:|\/\/|#|$)/i;

/** Gives each link and image its address on the site, and returns the names that links show. */
export function resolveLinks(
  source: GuideSource,
  guide: GuideFile,
  context: LinkContext,
): Spelled[] {
  const { base, files, guides, names } = context;
  const spelledNames: Spelled[] = [];
  const fileAt = (url: string) => resolve(dirname(guide.file), unescape(url.replace(/[?#].*/, '')));

  function imageUrl(url: string): string {
    if (elsewhere.test(url)) return url;
    return base + addImage(fileAt(url), files, { hint: 'Its path is relative to the guide.' });
  }

  function pageUrl(url: string): string {
    if (elsewhere.test(url)) return url;
    if (url.startsWith('/')) return url.startsWith(base) ? url : base + url.slice(1);
    if (isImage(fileAt(url))) return imageUrl(url);
    if (!isDocument(fileAt(url))) return url;
    const target = guides.find(({ file }) => file === fileAt(url));
    if (target) return target.href + url.replace(/^[^#]*/, '');
    throw new InputError({
      message: `${url} is not a guide of this site.`,
      hint: suggest(
        url,
        guides.map(({ file }) => relative(dirname(guide.file), file)),
      ),
    });
  }

  function resolveLink(link: Link): void {
    if (!link.url.startsWith(symbolScheme)) {
      link.url = pageUrl(link.url);
      return;
    }
    const { href, spelled } = names.resolve(link.url.slice(symbolScheme.length), guide.segment);
    if (link.children.length === 0 || toString(link) === link.url) {
      const position = String(spelledNames.push(spelled) - 1);
      link.children = [
        {
          type: 'mdxJsxTextElement',
          name: 'Name',
          attributes: [{ type: 'mdxJsxAttribute', name: 'of', value: position }],
          children: [{ type: 'inlineCode', value: spelled[0]?.value ?? '' }],
        },
      ];
    }
    link.url = href;
  }

  inlineReferences(source);
  visit(source.tree, (node) => {
    source.attempt(node, () => {
      if (node.type === 'link') resolveLink(node);
      if (node.type === 'image') node.url = imageUrl(node.url);
      if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return;
      for (const attribute of node.attributes) {
        if (attribute.type !== 'mdxJsxAttribute' || typeof attribute.value !== 'string') continue;
        const { name, value } = attribute;
        if (node.name === 'img' && name === 'src') attribute.value = imageUrl(value);
        if (node.name !== 'a' || name !== 'href') continue;
        attribute.value = value.startsWith(symbolScheme)
          ? names.resolve(value.slice(symbolScheme.length), guide.segment).href
          : pageUrl(value);
      }
    });
  });
  return spelledNames;
}

function inlineReferences({ tree }: GuideSource): void {
  const definitions = new Map<string, Definition>();
  visit(tree, 'definition', (node) => {
    if (!definitions.has(node.identifier)) definitions.set(node.identifier, node);
  });
  rewriteNodes(tree, (node): RootContent | [] | undefined => {
    if (node.type === 'definition') return [];
    if (node.type !== 'linkReference' && node.type !== 'imageReference') return undefined;
    const { url = '', title, position } = definitions.get(node.identifier) ?? {};
    return node.type === 'linkReference'
      ? { type: 'link', url, title, position, children: node.children }
      : { type: 'image', url, title, position, alt: node.alt };
  });
}
