import { Fragment, jsx } from 'astro/jsx-runtime';
import GithubSlugger from 'github-slugger';
import { defineHastPlugin, evaluate } from 'satteri';

type HastPlugin = ReturnType<typeof defineHastPlugin>;
type Components = Record<string, unknown>;
type Component = (props: { components: Components }) => unknown;

export interface MdxHeading {
  depth: number;
  text: string;
  anchor: string;
}

/** As `runMdx`, for an author's MDX. Each heading gets its slug as its id. */
export function runAuthoredMdx(source: string): { Content: Component; headings: MdxHeading[] } {
  const headings: MdxHeading[] = [];
  const slugs = new GithubSlugger();
  const headingIds = defineHastPlugin({
    name: 'heading-ids',
    element: {
      filter: ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'],
      visit(node, context) {
        const text = context.textContent(node);
        const anchor = slugs.slug(text);
        headings.push({ depth: Number(node.tagName[1]), text, anchor });
        context.setProperty(node, 'id', anchor);
      },
    },
  });
  return { Content: runMdx(source, [headingIds]), headings };
}

/**
 * Compiles MDX with Astro's own compiler while its page is rendered. Through the bundler, every
 * page would have to be known before the first could be shown.
 */
export function runMdx(source: string, hastPlugins: HastPlugin[] = []): Component {
  // Astro would try each such function as a component of some framework, and then call it again.
  let standIns: unknown[] = [];
  const draw = (type: unknown, props: unknown) =>
    standIns.includes(type) ? (type as (props: unknown) => unknown)(props) : element(type, props);
  const exports = evaluate(source, {
    Fragment,
    jsx: draw,
    jsxs: draw,
    hastPlugins,
    features: { gfm: true, smartPunctuation: false },
    elementAttributeNameCase: 'html',
  }) as { default: Component; components?: Components };

  const Content: Component = ({ components }) => {
    standIns = Object.values(components);
    return exports.default({ components: { Fragment, ...exports.components, ...components } });
  };
  // Sends it straight to the renderer of @astrojs/mdx.
  return Object.assign(Content, { [Symbol.for('astro:renderer')]: 'astro:jsx' });
}

/** Only a guide's author can write a style or a script, whose text must not be escaped. */
function element(type: unknown, props: unknown): unknown {
  const all = props as Record<string, unknown>;
  if ((type !== 'style' && type !== 'script') || typeof all.children !== 'string')
    return jsx(type, all);
  const { children, ...attributes } = all;
  return jsx(type, { ...attributes, 'set:html': children });
}
