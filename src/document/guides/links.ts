import type { Link } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import type { Spelled } from '../../model/language.ts';
import { InputError } from '../../model/problem.ts';
import { didYouMean } from '../../model/suggest.ts';
import { attempt, type GuideSource } from '../../prose/guide-source.ts';
import { rewriteNodes } from '../../prose/nodes.ts';
import { inlinerOf } from '../../prose/transforms/links.ts';
import type { ReferenceNames } from './reference-names.ts';

/** Where a guide stands in the site, and what its relative URLs lead to. */
export interface GuideContext {
  base: string;
  href: string;
  /** The provider's folder. Absent for a guide of the whole site. */
  segment?: string;
  names: ReferenceNames;
  /** Each guide's address, by the relative URL that leads to it from this one. */
  guides: Map<string, string>;
  /** What a relative URL names, and its plainest spelling. */
  follow: (url: string) => { kind: 'image' | 'guide' | 'other'; url: string };
  /** Makes an image part of the site, and gives its address. */
  imageHref: (url: string) => string;
}

export const symbolScheme = 'symbol:';
export const leadsElsewhere = /^(?:[a-z][a-z\d+.-]*:|\/\/|#|$)/i;

/** Such a link to a symbol shows the symbol's name. */
export function hasNoWords(link: Link): boolean {
  return link.children.length === 0 || toString(link) === link.url;
}

/** Gives each link and image its address on the site, and returns the names that links show. */
export function resolveLinks(source: GuideSource, context: GuideContext): Spelled[] {
  const { base, guides, names, segment } = context;
  const spelledNames: Spelled[] = [];
  const imageUrl = (url: string) => (leadsElsewhere.test(url) ? url : context.imageHref(url));

  function pageUrl(url: string): string {
    if (leadsElsewhere.test(url)) return url;
    if (url.startsWith('/')) return url.startsWith(base) ? url : base + url.slice(1);
    const target = context.follow(url);
    if (target.kind !== 'guide') return target.kind === 'image' ? imageUrl(url) : url;
    const href = guides.get(target.url);
    if (href) return href + url.replace(/^[^#]*/, '');
    const hint = didYouMean(url, [...guides.keys()]);
    throw new InputError({ message: `${url} is not a guide of this site.`, hint });
  }

  function resolveLink(link: Link): void {
    if (!link.url.startsWith(symbolScheme)) {
      link.url = pageUrl(link.url);
      return;
    }
    const { href, spelled } = names.resolve(link.url.slice(symbolScheme.length), segment);
    if (hasNoWords(link)) {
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

  rewriteNodes(source.tree, inlinerOf(source.tree));
  visit(source.tree, (node) => {
    attempt(source, node, () => {
      if (node.type === 'link') resolveLink(node);
      if (node.type === 'image') node.url = imageUrl(node.url);
      if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return;
      for (const attribute of node.attributes) {
        if (attribute.type !== 'mdxJsxAttribute' || typeof attribute.value !== 'string') continue;
        const { name, value } = attribute;
        if (node.name === 'img' && name === 'src') attribute.value = imageUrl(value);
        if (node.name !== 'a' || name !== 'href') continue;
        attribute.value = value.startsWith(symbolScheme)
          ? names.resolve(value.slice(symbolScheme.length), segment).href
          : pageUrl(value);
      }
    });
  });
  return spelledNames;
}
