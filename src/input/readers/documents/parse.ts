import { InputError, type Problem, type Warn } from '../../../model/problem.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { encodingHint, warnOfLostCharacters } from '../../encoding.ts';
import { parseJson } from './json.ts';
import { Mapping } from './mapping.ts';
import { isRecord } from './values.ts';
import { parseYaml } from './yaml.ts';

export const documentExtensions = ['.json', '.yaml', '.yml'];

export function isDocumentFile(path: string): boolean {
  return documentExtensions.some((ending) => path.toLowerCase().endsWith(ending));
}

export const webPageFault = {
  message: 'This is a web page, not a schema.',
  hint: 'Download the raw file, and check that its address needs no sign-in.',
};

export function isWebPage(text: string): boolean {
  return /^\s*<(?:!doctype html|html|head|body)\b/i.test(text);
}

/** The faults that leave no way to tell whether a file is a schema. */
export function whyContentIsHidden(text: string): Problem | undefined {
  if (text.includes('\0')) return { message: 'This file is not UTF-8 text.', hint: encodingHint };
  if (!text.startsWith('version https://git-lfs.github.com/spec/')) return undefined;
  return {
    message: 'This is a Git LFS pointer, not the file itself.',
    hint: 'Run `git lfs pull`, or check out with `lfs: true` on GitHub Actions.',
  };
}

/** The documents of a JSON or YAML file, without those that are empty or hold no mapping. */
export function parseDocuments(file: SourceFile, text: string, warn: Warn): Mapping[] {
  if (!text.trim()) {
    throw new InputError({
      file: file.label,
      message: 'This file is empty.',
      hint: 'Generate or download it again.',
    });
  }
  const hidden = whyContentIsHidden(text);
  if (hidden) throw new InputError({ file: file.label, ...hidden });
  warnOfLostCharacters(text, file.label, warn);
  if (isWebPage(text)) throw new InputError({ file: file.label, ...webPageFault });
  const isJson = isDocumentFile(file.path) ? /\.json$/i.test(file.path) : /^\s*\{(?!\{)/.test(text);
  const values = isJson
    ? [parseJson(text, file.label)]
    : (file.yaml ?? parseYaml(text, file.label));
  return values.filter(isRecord).map((value) => new Mapping(value, { file, warn }));
}
