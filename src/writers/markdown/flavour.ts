import type { JsonValue } from '../../model/property.ts';
import type { Callout } from './nodes.ts';

export const flavourNames = ['markdown', 'starlight', 'docusaurus', 'mkdocs', 'hugo'] as const;

export type FlavourName = (typeof flavourNames)[number];

/** Text that a platform would not show as it is. The pattern has no capturing group. */
export type Escape = [pattern: RegExp, write: (found: string, isInHeading: boolean) => string];

/** A part of a page whose content is already Markdown. */
export interface Panel {
  /** Plain text. */
  title: string;
  isOpen: boolean;
  body: string;
}

/** How a platform writes what Markdown has no one syntax for. */
export interface Syntax {
  /** Of two that match at one place, the first counts. */
  escapes: Escape[];
  /** Without HTML, only headings can have anchors. */
  hasHtml: boolean;
  /** Outside tables and headings. Without this, `<br />`. */
  lineBreak?: string;
  nestsByFour?: boolean;
  /**
   * Present where headings can be given an id, and then each row is a heading. Elsewhere rows are
   * list items with an anchor in HTML, and the platform makes a heading's id from its words.
   */
  headingId?: (id: string) => string;
  /** Code that the platform would act on, and that is therefore written as HTML. */
  activeCode?: RegExp;
  /** Writes the text of such a listing. Without this, as character references. */
  verbatim?: (code: string) => string;
  /** Protects written code, on a platform that has no HTML. */
  protectCode?: (markdown: string) => string;
  /** Without this, or if it declines, a block quote that opens with its title. */
  callout?: (
    callout: Pick<Callout, 'tone' | 'title'>,
    body: string,
    isNested: boolean,
  ) => string | undefined;
  /** Without this, or if it declines, the content follows its title in bold. */
  fold?: (panel: Panel, isIndented: boolean) => string | undefined;
  /** Without this, one fold after another. */
  tabs?: (panels: Panel[]) => string;
  /** What a page with tabs begins with. */
  tabsImport?: string;
}

/** A page or a folder, as navigation lists it. */
export interface Entry {
  /** Of its file or folder. */
  name: string;
  label: string;
  /** Among all pages and folders, from 1. */
  position: number;
}

export interface Folder extends Entry {
  hasPage: boolean;
  entries: Entry[];
}

export type FrontMatter = Record<string, JsonValue | undefined>;

export interface Flavour extends Syntax {
  extension: string;
  /** The file of a folder's own page. */
  indexFile: string;
  /** Whether a name with dots, such as a version, can be part of a path. */
  keepsDots: boolean;
  /** Whether a page stays where it is when it gains pages below it, and is not their index. */
  liesBesideFolder?: boolean;
  lowersAnchors?: boolean;
  /** How one file links to another. Without this, by its relative path. */
  address?: (to: string, from: string) => string;
  /** How a file names an image. Without this, by its relative path. */
  imageAddress?: (image: string, from: string) => string;
  /** Without this, the title is the page's first heading. */
  frontMatter?: (
    page: Entry & { title: string; summary: string; isAppendix: boolean },
  ) => FrontMatter;
  /** The file that tells the platform's navigation of a folder. A page gets the user's `added`. */
  folderFile?: (folder: Folder, added?: FrontMatter) => [name: string, content: string] | undefined;
}
