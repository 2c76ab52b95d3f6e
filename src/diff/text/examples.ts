import type { LanguageId } from '../../model/language.ts';
import { ensure, memoize } from '../../model/maps.ts';
import type { Described, Listing, Section } from '../../model/sections.ts';
import { examplesTitle, markdownOf, sectionsOf } from '../../prose/sections.ts';
import { languageOfTag } from '../../prose/source/language-tags.ts';
import { repairProse } from '../../prose/source/repairs.ts';
import { spellOut } from './normalise.ts';

export interface AuthoredExample {
  title: string | null;
  /** By language or syntax. The words around the code are under `markdown`. */
  code: Map<string, string>;
}

const partsOf = memoize<Described, Map<LanguageId, ReturnType<typeof split>>>(() => new Map());

/**
 * The examples and the words, which are compared apart, with names as one language has them. They
 * are kept, as a release is compared with several others.
 */
export function wordsAndExamples(subject: Described, language: LanguageId) {
  return ensure(partsOf(subject), language, () => split(subject, language));
}

function split(subject: Described, language: LanguageId) {
  const spell = (text: string) => spellOut(text, language);
  const { description = '', sections } = subject;
  if (!sections && !/```|~~~|\{\{%|<!--|<break>|^#/m.test(description))
    return { text: spell(description).trim(), examples: [] };
  const wordsOf = ({ heading, body }: Pick<Section, 'heading' | 'body'>) => {
    const parts = body.map((part) => (typeof part === 'string' ? repairProse(spell(part)) : part));
    return tidy(spell(markdownOf({ heading, body: parts })));
  };
  const texts: string[] = [];
  const examples: AuthoredExample[] = [];
  for (const { role, heading, body } of sectionsOf(subject)) {
    const groups: AuthoredExample['code'][] = [];
    const rest = body.map((part) => {
      if (typeof part === 'string') return part;
      const run = part.filter(({ code }) => code.trim());
      const own = run.filter((it) => !it.prefix && (role === 'example' || isExample(it, run)));
      groups.push(...byLanguage(own, spell));
      return run.filter((it) => !own.includes(it));
    });
    const notes = role === 'example' && wordsOf({ body: rest });
    if (notes) groups[0] = new Map([...(groups[0] ?? []), ['markdown', notes]]);
    if (role !== 'example') texts.push(wordsOf({ heading, body: rest }));
    const title = spell(heading?.title ?? '').replace(examplesTitle, '') || null;
    examples.push(...groups.map((code) => ({ title, code })));
  }
  return { text: tidy(texts.join('\n\n')), examples };
}

/** Outside the examples' section, YAML, HCL or a shell command alone only illustrates the text. */
function isExample({ inExample, syntax }: Listing, run: Listing[]): boolean {
  const isProgram = (it: Listing) => ![undefined, 'yaml', 'hcl'].includes(languageOfTag(it.syntax));
  return inExample ?? (!!languageOfTag(syntax) && run.some(isProgram));
}

/** A language that comes again starts another example. */
function byLanguage(run: Listing[], spell: (code: string) => string): AuthoredExample['code'][] {
  const groups: AuthoredExample['code'][] = [];
  for (const { syntax, code } of run) {
    const key = languageOfTag(syntax) ?? syntax;
    if (groups.at(-1)?.has(key) ?? true) groups.push(new Map());
    const spelled = spell(code).replace(/^\s*\n/, '');
    groups.at(-1)?.set(key, spelled.trimEnd());
  }
  return groups;
}

function tidy(text: string): string {
  const lines = text.split('\n').map((line) => line.trimEnd());
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
