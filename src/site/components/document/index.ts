import { jsx } from 'astro/jsx-runtime';
import History from '../history/PageHistory.astro';
import Properties from '../properties/Properties.astro';
import Types from '../types/TypesPages.astro';
import About from './About.astro';
import Code from './Code.astro';
import FoldedExample from './FoldedExample.astro';
import GeneratedExamples from './GeneratedExamples.astro';
import Heading from './Heading.astro';
import Install from './Install.astro';
import KindFacts from './KindFacts.astro';
import Lookup from './Lookup.astro';
import Method from './Method.astro';
import Modules from './Modules.astro';
import PrinterColumns from './PrinterColumns.astro';
import RootConstraints from './RootConstraints.astro';
import Signature from './Signature.astro';
import Symbols from './Symbols.astro';

const headings = ['h2', 'h3', 'h4', 'h5', 'h6'].map(
  (tag) => [tag, (props: object) => jsx(Heading, { ...props, tag })] as const,
);

/** The compiler aligns cells with inline styles, which a strict Content-Security-Policy refuses. */
const cells = ['th', 'td'].map((tag) => {
  const cell = ({ style, ...props }: { style?: { textAlign?: string } }) =>
    jsx(tag, { ...props, align: style?.textAlign });
  return [tag, cell] as const;
});

/** What a generated MDX page may name. */
export const documentComponents = {
  ...Object.fromEntries([...headings, ...cells]),
  About,
  Code,
  FoldedExample,
  GeneratedExamples,
  History,
  Install,
  KindFacts,
  Lookup,
  Method,
  Modules,
  PrinterColumns,
  Properties,
  RootConstraints,
  Signature,
  Symbols,
  Types,
};
