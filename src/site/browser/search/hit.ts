import { snakeCase } from '../../../languages/python/snake-case.ts';
import type { LanguageId } from '../../../model/language.ts';
import { upperFirst } from '../../../model/text.ts';
import { withAnchor } from '../../../routes/names.ts';
import { type Entry, kindLabels, kindOf } from '../../../query/entry.ts';
import type { Excerpt } from '../../../query/excerpt.ts';
import type { ProviderFacts } from '../../../query/name-rows.ts';
import { root } from '../dom.ts';
import { recallLanguages } from '../preferences.ts';
import { base } from './name-index.ts';

/** A result as it is shown. */
export interface Hit {
  href: string;
  title: string;
  kind: string;
  context: string;
  deprecated: boolean;
  excerpt: Excerpt;
}

export function toHit(entry: Entry, providers: ProviderFacts[]): Hit {
  const { subject, member } = entry;
  const provider = providers.find(({ id }) => id === subject.provider);
  const language = (root.dataset.language || recallLanguages()[0]) as LanguageId | undefined;
  const path = (member?.path ?? []).map((name, at, all) => {
    const isValue = member?.kind === 'value' && at === all.length - 1;
    return provider?.recased && !isValue ? recase(name, language) : name;
  });
  const [page = ''] = subject.href.split('#');
  return {
    href: base + (member ? withAnchor(page, member.anchor ?? member.path.join('.')) : subject.href),
    title: [(language && subject.spellings?.[language]) ?? subject.name, ...path].join('.'),
    kind: kindLabels[kindOf(entry)],
    context: [provider?.title, subject.module].filter(Boolean).join(' / '),
    deprecated: member?.deprecated ?? subject.deprecated ?? false,
    excerpt: [{ text: (member ?? subject).summary ?? '', marked: false }],
  };
}

function recase(name: string, language: LanguageId | undefined): string {
  if (language === 'python') return snakeCase(name);
  const isCapitalised = language === 'go' || language === 'csharp';
  return isCapitalised ? upperFirst(name) : name;
}
