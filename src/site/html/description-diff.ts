import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import { groupByValue, type LanguageId } from '../../model/language.ts';
import { liftLanguageSpans } from '../../prose/source/language-spans.ts';
import { Placeholders } from '../../prose/source/placeholders.ts';
import { diffWords, type Stretch } from '../../document/changes/word-diff.ts';

/** The word differences of a description, once for each way in which languages spell it. */
export function descriptionDiffHtml(before: string, after: string, offered: LanguageId[]): string {
  const texts = groupByValue(
    offered.map((language) => [language, [spell(before, language), spell(after, language)]]),
  );
  const byLanguage = texts.flatMap(({ languages, value: [older = '', newer = ''] }) => {
    const stretches = diffWords(older, newer);
    return languages.map((language) => [language, stretches] as const);
  });
  // Spellings often differ only in words that are left out.
  const variants = groupByValue(byLanguage);
  return toHtml(
    variants.map(({ languages, value }) => {
      const dataLang = variants.length > 1 ? languages.join(' ') : undefined;
      return value.some(({ kind }) => kind === 'added' || kind === 'removed')
        ? h('p.word-diff', { dataLang }, value.flatMap(stretchNodes))
        : h('p.change-note', { dataLang }, 'The words are the same in this language.');
    }),
  );
}

/** With one language on offer, each span comes down to its text. */
function spell(markdown: string, language: LanguageId): string {
  return liftLanguageSpans(markdown, [language], new Placeholders('phrase'));
}

function stretchNodes({ kind, words }: Stretch) {
  if (kind === 'gap') return [h('span.gap', ' […] ')];
  const nodes = words.map((word) => (/^`.+`$/s.test(word) ? h('code', word.slice(1, -1)) : word));
  return kind === 'same' ? nodes : [h(kind === 'added' ? 'ins' : 'del', nodes)];
}
