import { Fragment, jsx } from 'astro/jsx-runtime';
import GithubSlugger from 'github-slugger';
import { defineHastPlugin, evaluate } from 'satteri';

type Components = Record<string, unknown>;
type Component = (props: { components: Components }) => unknown;

export interface MdxHeading {
  depth: number;
  text: string;
  anchor: string;
}

/**
 * Compiles MDX with Astro's own compiler while its page is rendered. Through the bundler, every
 * page would have to be known before the first could be shown. `anchors` replace the slugs.
 */
export function runMdx(
  source: string,
  anchors: (string | undefined)[] = [],
): { Content: Component; headings: MdxHeading[] } {
  const headings: MdxHeading[] = [];
  const slugs = new GithubSlugger();
  const headingIds = defineHastPlugin({
    name: 'heading-ids',
    element: {
      filter: ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'],
      visit(node, context) {
        const text = context.textContent(node);
        const slug = slugs.slug(text);
        const anchor = anchors[headings.length] ?? slug;
        headings.push({ depth: Number(node.tagName[1]), text, anchor });
        context.setProperty(node, 'id', anchor);
      },
    },
  });
  // Astro would try each such function as a component of some framework, and then call it again.
  let standIns: unknown[] = [];
  const draw = (type: unknown, props: unknown) =>
    standIns.includes(type) ? (type as (props: unknown) => unknown)(props) : element(type, props);
  const exports = evaluate(source, {
    Fragment,
    jsx: draw,
    jsxs: draw,
    hastPlugins: [headingIds],
    features: { gfm: true, smartPunctuation: false },
    elementAttributeNameCase: 'html',
  }) as { default: Component; components?: Components };

  const Content: Component = ({ components }) => {
    standIns = Object.values(components);
    return exports.default({ components: { Fragment, ...exports.components, ...components } });
  };
  // Sends it straight to the renderer of @astrojs/mdx.
  return {
    Content: Object.assign(Content, { [Symbol.for('astro:renderer')]: 'astro:jsx' }),
    headings,
  };
}

/** Only a guide's author can write a style or a script, whose text must not be escaped. */
function element(type: unknown, props: unknown): unknown {
  const all = props as Record<string, unknown>;
  if ((type !== 'style' && type !== 'script') || typeof all.children !== 'string')
    return jsx(type, all);
  const { children, ...attributes } = all;
  return jsx(type, { ...attributes, 'set:html': children });
}
