import type { Warn } from '../model/problem.ts';
import type { SourceFile } from '../model/source-file.ts';

export const encodingHint = 'Save the file as UTF-8, or as UTF-16 with a byte order mark.';

/** Bytes of another encoding decode to U+FFFD, or to null characters. */
export function warnOfLostCharacters(text: string, file: string, warn: Warn): void {
  const lost = text.search(/[\0\ufffd]/);
  if (lost < 0) return;
  warn({
    file,
    place: `line ${text.slice(0, lost).split('\n').length}`,
    message: 'A character could not be read, and shows as \ufffd.',
    hint: encodingHint,
  });
}

/** Warns once, and only of a file that is used. */
export function checkedOnReading(file: SourceFile, warn: Warn): SourceFile {
  let isChecked = false;
  function text(): string {
    const content = file.text();
    if (!isChecked) warnOfLostCharacters(content, file.label, warn);
    isChecked = true;
    return content;
  }
  return { ...file, text };
}
