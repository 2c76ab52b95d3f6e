import { YAMLException } from 'js-yaml';
import { maxNesting } from './tree.ts';

/** Each repair costs another parse, so this bounds the time that one text takes. */
const maxReparsedCharacters = 20_000_000;

/** Deeper than any block. Inside brackets and quotes, indentation means nothing. */
const indent = ' '.repeat(2 * maxNesting);

/** Also takes what Go's parser, and so Kubernetes, takes beyond YAML 1.2. Lines keep their numbers. */
export function parseLeniently<T>(written: string, parse: (text: string) => T): T {
  let firstError: YAMLException | undefined;
  for (let text = written, spent = 0; ; spent += text.length) {
    try {
      return parse(text);
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      firstError ??= error;
      const next = spent < maxReparsedCharacters && repaired(text, error);
      if (!next) throw firstError;
      text = next;
    }
  }
}

function repaired(text: string, { reason, mark }: YAMLException): string | undefined {
  if (!mark) return undefined;
  const [before, after] = [text.slice(0, mark.position), text.slice(mark.position)];
  if (reason === 'deficient indentation') {
    const start = before.lastIndexOf('\n') + 1;
    if (!after.trim() || text.startsWith(indent, start)) return undefined;
    return text.slice(0, start) + indent + text.slice(start);
  }
  if (after.startsWith('#') && /\S/.test(before.slice(-1))) return `${before} ${after}`;
  if (after.startsWith("'") && before.endsWith('\\')) return before.slice(0, -1) + after;
  return undefined;
}
