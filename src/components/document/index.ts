import { jsx } from 'astro/jsx-runtime';
import Properties from '../properties/Properties.astro';
import Types from '../types/TypesPages.astro';
import About from './About.astro';
import Code from './Code.astro';
import Heading from './Heading.astro';
import Install from './Install.astro';
import Lookup from './Lookup.astro';
import Method from './Method.astro';
import Modules from './Modules.astro';
import Returns from './Returns.astro';
import Signature from './Signature.astro';
import Symbols from './Symbols.astro';

const headings = ['h2', 'h3', 'h4', 'h5', 'h6'].map(
  (tag) => [tag, (props: object) => jsx(Heading, { ...props, tag })] as const,
);

/** What a generated MDX page may name. */
export const documentComponents = {
  ...Object.fromEntries(headings),
  About,
  Code,
  Install,
  Lookup,
  Method,
  Modules,
  Properties,
  Returns,
  Signature,
  Symbols,
  Types,
};
