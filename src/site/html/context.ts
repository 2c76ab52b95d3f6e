import type { LanguageId } from '../../model/language.ts';
import type { Highlighter } from '../highlight/index.ts';
import type { Html } from './markup.ts';

export interface HtmlContext {
  highlighter: Highlighter;
  /** Of the page. */
  languages: LanguageId[];
  /** The HTML of each description and row head, which many pages of a release repeat. */
  written: WeakMap<object, Html>;
}
