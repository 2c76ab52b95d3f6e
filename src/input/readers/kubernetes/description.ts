import type { Property } from '../../../model/property.ts';
import { upperFirst } from '../../../model/text.ts';
import { defined } from '../defined.ts';
import { noticeLength } from './deprecation-notice.ts';
import { goCommentAsMarkdown } from './go-comment.ts';
import { fenceAt } from '../../../prose/source/fences.ts';

export type Prose = Pick<Property, 'description' | 'deprecation' | 'readOnly' | 'immutable'>;

/** Google's APIs open a description with these. The schema has the last word on what is required. */
const behaviours = /^(?:(?:Required|Optional|Output only|Immutable)\.(?:\s+|$)){1,4}/;

/** At the start of a line or a sentence. */
const deprecationLabel =
  /(?<=^|[.!?)] {1,2})(?:(?:Deprecated|DEPRECATED|DEPRECATING NOTE)(?::|\.(?!\S)| -)|\[(?:Deprecated|DEPRECATED)\]|\((?:Deprecated|DEPRECATED)\)|DEPRECATED\b)/m;

/** The description of the field or kind called `name`, and the facts that it states in words. */
export function readDescription(comment: string, name: string): Prose {
  const text = goCommentAsMarkdown(comment);
  const opening = behaviours.exec(text)?.[0] ?? '';
  const { description, deprecation } = splitDeprecation(text.slice(opening.length), name);
  return defined({
    description: description || undefined,
    deprecation,
    readOnly: opening.includes('Output only') || undefined,
    immutable: opening.includes('Immutable') || undefined,
  });
}

/** A notice ends with its paragraph, or sooner where that goes on to describe the field. */
function splitDeprecation(text: string, name: string): Prose {
  const label = deprecationLabel.exec(text) ?? statementOfDeprecation(text, name);
  if (!label || isInCodeOrList(text, label.index)) return { description: text };
  const start = label.index + label[0].length;
  const paragraphEnd = text.indexOf('\n\n', start);
  const paragraph = text.slice(start, paragraphEnd < 0 ? undefined : paragraphEnd);
  const end = start + noticeLength(paragraph);
  const [before, after] = [text.slice(0, label.index), text.slice(end)];
  const endsParagraph = end === start + paragraph.length;
  return {
    description: (endsParagraph ? before.trimEnd() + after : before + after.trimStart()).trim(),
    deprecation: asSentence(text.slice(start, end).trim()),
  };
}

/** Only words that cannot be a field's name get a capital. */
function asSentence(notice: string): string {
  return notice.replace(/^(?:use|this|please|the|it|will)(?= )/, upperFirst);
}

/** Such as "baseImage is deprecated: use image", which only the field's own name makes certain. */
function statementOfDeprecation(text: string, name: string): RegExpExecArray | undefined {
  // The pattern is tried at every letter.
  if (!text.includes('deprecated')) return undefined;
  const statements = text.matchAll(
    /(?<=^|\. )(This field|\w+) (?:is )?deprecated(?:[:.,;]|(?= and | in ))/gm,
  );
  for (const statement of statements) {
    const subject = statement[1] ?? '';
    if (subject !== 'This field' && subject.toLowerCase() !== name.toLowerCase()) continue;
    // Without a stop after it, the statement is part of the sentence that gives the reason.
    if (statement[0].endsWith('d')) statement[0] = '';
    return statement;
  }
  return undefined;
}

/** A notice in a list is about that item, such as one allowed value. */
function isInCodeOrList(text: string, index: number): boolean {
  const before = text.slice(0, index);
  const line = before.slice(before.lastIndexOf('\n') + 1);
  return fenceAt(text, index) !== undefined || /^(?:\s|[*-] )/.test(line);
}
