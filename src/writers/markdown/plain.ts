import type { RootContent } from 'mdast';
import type { Answer } from '../../document/answer.ts';
import { escapeControls } from '../../model/controls.ts';
import { answerNodes } from './answer.ts';
import { commonEscapes } from './escapes.ts';
import { serialise, type Targets } from './serialise.ts';

/** Without anchors or any platform's syntax. */
export function plainMarkdown(nodes: RootContent[], urlOf: Targets['urlOf']): string {
  const syntax = { escapes: commonEscapes, hasHtml: true, lineBreak: '\\\n' };
  return serialise(nodes, { idOf: () => undefined, urlOf }, syntax);
}

/** Links within the site become words, which are names to ask for next. */
export function answerMarkdown(answer: Answer): string {
  return escapeControls(plainMarkdown(answerNodes(answer), () => undefined));
}
