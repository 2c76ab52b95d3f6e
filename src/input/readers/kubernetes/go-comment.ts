import { fencesOfLines, rewriteOutsideFences } from '../../../prose/source/fences.ts';
import { remembering } from '../../../values/remembering.ts';
import { restoreLayout } from './go-layout.ts';

/** Such as `+optional` or `+kubebuilder:default=1`, also as a comment in a code sample. */
const marker = /^\s*(?:\/\/ ?)?\+[a-z][\w.-]*(?:[:=].*)?$/;
/** Starts what is meant for maintainers. The rule under a table's head looks much the same. */
const separator = /^---(?: (?! ?\|)|$)|(?<=[.)]) --- | --- (?=TODO)/;
const reminder = /^TODO\b.*|(?<=\S) TODO(?:\([\w-]+\):?|:) .*/;
/** Gateway API's generator leaves these behind. */
const generatorTag = /<\/?gateway:[\w:]+>/g;
/** `[text][a.dotted.Name]`, whose text may wrap, or `[Name][]`. After a word, brackets index it. */
const protobufReference =
  /\[([^[\]]{1,200})\]\[(?:[A-Za-z]\w*\.)+\w+\]|(?<![\w\]])\[([A-Za-z][\w.]*)\]\[\](?!\w)/g;

/** A Go comment as Markdown, without what was meant for generators and maintainers. */
export const goCommentAsMarkdown = remembering((comment) => {
  const kept: string[] = [];
  const lines = linesOf(withoutReferences(comment.trim()));
  const fences = fencesOfLines(lines);
  for (const [at, line] of lines.entries()) {
    if (fences[at]) {
      kept.push(line);
    } else if (!marker.test(line)) {
      const end = separator.exec(line)?.index;
      const cleaned = cleanLine(line.slice(0, end));
      if (cleaned || !line.trim()) kept.push(cleaned);
      if (end !== undefined) break;
    }
  }
  return restoreLayout(kept).join('\n').trim();
});

function withoutReferences(comment: string): string {
  if (!comment.includes('][')) return comment;
  return rewriteOutsideFences(comment, (prose) => prose.replace(protobufReference, '$1$2'));
}

function linesOf(comment: string): string[] {
  // Old generators put each paragraph on one line, with a space on either side of the break.
  if (!/[^ ]\n|\n[^ ]/.test(comment)) return comment.replaceAll(' \n ', '\n\n').split('\n');
  // Comments copied from protobuf keep a space before each line but the first.
  const hasMargin = !/\n[^ \n]/.test(comment) && /\n \S/.test(comment);
  return (hasMargin ? comment.replaceAll('\n ', '\n') : comment).split('\n');
}

/** No-break spaces are left by pasting, and Markdown does not take them for spaces. */
function cleanLine(line: string): string {
  return line.replaceAll('\u00a0', ' ').replace(reminder, '').replace(generatorTag, '').trimEnd();
}
