const fence = /^\s*(?:```|~~~)/;
/** Such as `+optional` or `+kubebuilder:default=1`, also as a comment in a code sample. */
const marker = /^\s*(?:\/\/ ?)?\+[a-z][\w.-]*(?:[:=].*)?$/;
/** Gateway API's generator leaves these behind. */
const generatorTag = /<\/?gateway:[\w:]+>/g;
const protobufReference = /\[([^[\]\n]+)\]\[(?:[a-z]\w*\.)+\w+\]/g;

/** A Go comment as Markdown, without what was meant for generators and maintainers. */
export function goCommentAsMarkdown(comment: string): string {
  const kept: string[] = [];
  let isFenced = false;
  for (const line of linesOf(comment)) {
    if (fence.test(line)) isFenced = !isFenced;
    if (isFenced) {
      kept.push(line);
    } else if (!marker.test(line) && !/^TODO\b/.test(line)) {
      const cut = maintainerTextStart(line, kept.at(-1));
      kept.push(cleanLine(line.slice(0, cut)));
      if (cut !== undefined) break;
    }
  }
  return kept.join('\n').trim();
}

/** Old generators put each paragraph on one line, with a space on either side of the break. */
function linesOf(comment: string): string[] {
  const isOneLineStyle = comment.includes(' \n ') && !/[^ ]\n|\n[^ ]/.test(comment.trim());
  if (!isOneLineStyle) return comment.split('\n');
  return comment.split(' \n ').flatMap((paragraph) => [...listItemsOf(paragraph), '']);
}

/** A paragraph that opens with a bullet is a list whose line breaks were lost. */
function listItemsOf(paragraph: string): string[] {
  if (paragraph.startsWith('* ')) return paragraph.split(/ (?=\* )/);
  return paragraph.startsWith('- ') ? paragraph.split(/ (?=- )/) : [paragraph];
}

function maintainerTextStart(line: string, previous: string | undefined): number | undefined {
  const isTableRule = line.includes('|') && previous?.includes('|');
  if (isTableRule) return undefined;
  return /^---(?: |$)|(?<=[.)]) --- |(?<=\S) TODO(?:\([\w-]+\):?|:) /.exec(line)?.index;
}

function cleanLine(line: string): string {
  return line.replace(protobufReference, '$1').replace(generatorTag, '').trimEnd();
}
