// The public types name this file, so it may import only types.

export const languageLabels = {
  typescript: 'TypeScript',
  python: 'Python',
  go: 'Go',
  csharp: 'C#',
  java: 'Java',
  yaml: 'YAML',
  hcl: 'HCL',
} as const;

export type LanguageId = keyof typeof languageLabels;

export const languageIds = Object.keys(languageLabels) as LanguageId[];

/** Groups the languages that agree on a value, so that a page holds each spelling once. */
export function groupByValue<Value>(
  entries: readonly (readonly [LanguageId, Value])[],
): Spelled<Value> {
  const keys: string[] = [];
  const groups: Spelled<Value> = [];
  for (const { 0: language, 1: value } of entries) {
    const key = typeof value === 'string' ? value : JSON.stringify(value);
    const at = keys.indexOf(key);
    if (at >= 0) groups[at]?.languages.push(language);
    else {
      keys.push(key);
      groups.push({ languages: [language], value });
    }
  }
  return groups;
}

/** One entry for each distinct way in which a page's languages write something. */
export type Spelled<Value = string> = { languages: LanguageId[]; value: Value }[];

export interface Snippet {
  /** Set when the snippet is one language's version of an authored example. */
  language?: LanguageId;
  /** The grammar to highlight with: a language, `sh`, `text`, or a fence's tag that none knows. */
  syntax: string;
  code: string;
}
