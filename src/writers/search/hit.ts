import { snakeCase } from '../../languages/python/snake-case.ts';
import type { LanguageId } from '../../model/language.ts';
import { upperFirst } from '../../model/text.ts';
import { type Kind, kindOf, type Match, addressOf } from '../../query/entry.ts';
import type { Excerpt } from '../../query/excerpt.ts';
import type { ProviderFacts } from '../../query/name-rows.ts';
import { withAnchor } from '../../routes/names.ts';

/** A result as it is shown, in the browser and in the terminal. */
export interface Hit {
  href: string;
  title: string;
  kind: Kind;
  /** Its provider, its release unless that is the latest, and its module. */
  context: string;
  /** Such as "deprecated". */
  warning?: string;
  excerpt: Excerpt;
}

export interface HitContext {
  /** What a path of the site follows in a link. */
  base: string;
  providers: ProviderFacts[];
  language?: LanguageId;
}

export function hitOf(match: Match, { base, providers, language }: HitContext): Hit {
  const { subject, member, section } = match;
  const provider = providers.find(({ id }) => id === subject.provider);
  const path = (member?.path ?? []).map((name, at, all) => {
    const isValue = member?.kind === 'value' && at === all.length - 1;
    return provider?.recased && !isValue ? recase(name, language) : name;
  });
  // A resource often has the same property, and the two would look like one result listed twice.
  const prefix = member && subject.kind === 'dataSource' ? ['data'] : [];
  const own = (language && subject.spellings?.[language]) ?? subject.name;
  const name = [...prefix, own, ...path].join('.');
  const release = [provider?.title, subject.version].filter(Boolean).join(' ');
  const deprecation = (member?.deprecated ?? subject.deprecated) && 'deprecated';
  const [page, anchor] = addressOf(match);
  return {
    href: base + (anchor ? withAnchor(page, anchor) : page),
    title: section ? `${name} › ${section.title}` : name,
    kind: kindOf(match),
    context: [release, subject.module].filter(Boolean).join(' / '),
    warning: subject.removedIn ? `removed in ${subject.removedIn}` : deprecation,
    excerpt: match.excerpt ?? [{ text: (member ?? subject).summary ?? '', marked: false }],
  };
}

function recase(name: string, language: LanguageId | undefined): string {
  if (language === 'python') return snakeCase(name);
  const isCapitalised = language === 'go' || language === 'csharp';
  return isCapitalised ? upperFirst(name) : name;
}
