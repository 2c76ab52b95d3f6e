import type { LanguageId, Spelled } from '../../model/language.ts';
import type { CodeGroup } from '../../prose/nodes.ts';
import type { ListName } from '../../routes/page-anchors.ts';
import type { TargetName } from '../../routes/reference-pages/target.ts';

/** An author's own page, with its names and links resolved. */
export interface Guide {
  title: string;
  description: string;
  href: string;
  /** The provider's folder. Absent for a guide of the whole site. */
  segment?: string;
  /** The page, as it is given to the compiler. */
  mdx: string;
  languages: LanguageId[];
  /** What the MDX's `<Code>`, `<Name>` and `<Properties>` refer to, by position. */
  code: CodeGroup['snippets'][];
  names: Spelled[];
  tables: NamedTarget[];
}

/** A symbol of a provider's latest release, or one of its lists or properties. */
export interface NamedTarget extends TargetName {
  segment: string;
  list: ListName;
}
