import type { LanguageId } from '../../model/language.ts';

const tags: [LanguageId, string[]][] = [
  ['typescript', ['typescript', 'ts', 'nodejs']],
  ['python', ['python', 'py']],
  ['go', ['go', 'golang']],
  ['csharp', ['csharp', 'cs', 'c#', 'dotnet']],
  ['java', ['java']],
  ['yaml', ['yaml', 'yml']],
  // The last is a misspelling that published schemas carry.
  ['hcl', ['hcl', 'terraform', 'tf', 'terrafrom']],
];

const languages = new Map(
  tags.flatMap(([language, names]) => names.map((name) => [name, language] as const)),
);

/** The language that a fence's tag or a span's attribute names. */
export function languageOfTag(tag: string): LanguageId | undefined {
  return languages.get(tag.toLowerCase());
}
