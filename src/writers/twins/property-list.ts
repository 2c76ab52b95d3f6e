import { factsOf, selectorOf } from '../../document/rows/facts.ts';
import { headOf } from '../../document/rows/head.ts';
import { type Fact, wordsIn } from '../../document/text.ts';
import type { PropertySite } from '../../languages/spelling.ts';
import type { ObjectType } from '../../model/types.ts';
import { codeSpan, markdownLink } from '../../prose/plain-markdown.ts';
import type { PropertyNode } from '../../routes/property-tree.ts';
import { type TwinContext, twinHref, twinProse } from './twin-context.ts';

/** Writes a page's rows as nested lists. Each type is listed once, since type graphs fan out. */
export class PropertyLists {
  readonly #context: TwinContext;
  readonly #listedAt = new Map<ObjectType, string>();

  constructor(context: TwinContext) {
    this.#context = context;
  }

  write(nodes: PropertyNode[], site: PropertySite, indent = ''): string {
    return nodes.map((node) => this.#row(node, site, indent)).join('\n');
  }

  #row({ property, anchor, branches }: PropertyNode, site: PropertySite, indent: string): string {
    const { page, spelling, origin } = this.#context;
    const type = spelling.propertyType?.(property, site) ?? spelling.type(property.type, site);
    const traits = [
      codeSpan(type.map(({ text }) => text).join('')),
      ...headOf(page.context, property, site).badges.map(({ label }) => label),
    ];
    const description = twinProse(this.#context, property.description);
    const lines = [
      `- ${codeSpan(spelling.propertyName(property, site))} (${traits.join(', ')})` +
        (description && (/^[`#>|-]{2}/.test(description) ? '\n' : ': ') + description),
      ...(property.deprecation
        ? [`Deprecated: ${twinProse(this.#context, property.deprecation)}`]
        : []),
      ...factsOf(page.context.release, property).map(factLine),
    ];

    const inner = `${indent}  `;
    const parts = [indent + lines.join('\n').replace(/\n(?=.)/g, `\n${inner}`)];
    for (const { type: held, nodes } of branches) {
      const earlier = this.#listedAt.get(held);
      const [selector = held.name] = selectorOf(property.type, held);
      const label = branches.length > 1 ? `As ${codeSpan(selector)}: ` : '';
      if (earlier !== undefined) {
        parts.push(`${inner}- ${label}The same properties as ${codeSpan(earlier)}.`);
      } else if (nodes) {
        this.#listedAt.set(held, anchor);
        if (label) parts.push(`${inner}- ${label.trimEnd()}`);
        parts.push(this.write(nodes, { ...site, owner: held }, label ? `${inner}  ` : inner));
      } else {
        const href = twinHref(origin, page.context.routes.href(held));
        parts.push(`${inner}- ${label}See ${markdownLink(held.name, href)}.`);
      }
    }
    return parts.join('\n');
  }
}

export function factLine({ label, parts }: Fact): string {
  const words = parts.map((part) =>
    typeof part === 'string' ? part : codeSpan(wordsIn(part.text)),
  );
  return `${label}: ${words.join(' ')}.`;
}
