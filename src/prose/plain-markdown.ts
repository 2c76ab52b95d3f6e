import type { LanguageId } from '../model/language.ts';
import type { ProseContext } from './context.ts';
import { type Fence, liftFences } from './source/fences.ts';
import { liftLanguageSpans } from './source/language-spans.ts';
import { languageOfTag } from './source/language-tags.ts';
import { type Phrase, Placeholders, spellOut, withoutPlaceholders } from './source/placeholders.ts';
import { liftReferences } from './source/references.ts';
import { repairProse, repairSource } from './source/repairs.ts';

const needsWork = /[<\r]|\{\{%|```|~~~/;
const liftedFence = /^~~~(\S+) (\S+)\n~~~$/gm;

interface TaggedFence extends Fence {
  tag: string;
}

/**
 * A description as Markdown for one language, without markers. It is rewritten as text, since
 * parsing each description a second time would cost as much as its page.
 */
export function plainMarkdown(
  description: string,
  language: LanguageId,
  context: Pick<ProseContext, 'resolveReference'>,
): string {
  if (!needsWork.test(description)) return description.trim();
  const phrases = new Placeholders<Phrase>('phrase');
  const fences = new Placeholders<Fence>('fence');
  // The page has reported whatever is wrong with the description.
  const quiet = { ...context, languages: [], resolveLink: () => undefined, warn: () => undefined };
  let markdown = repairSource(withoutPlaceholders(description));
  markdown = liftLanguageSpans(markdown, [language], phrases);
  markdown = spellOut(liftReferences(markdown, quiet, phrases), phrases, language);
  markdown = liftFences(markdown, fences, repairProse).replace(/\n{3,}/g, '\n\n');

  const blocks: (string | TaggedFence[])[] = [];
  const parts = markdown.split(liftedFence);
  for (let at = 0; at < parts.length; at += 3) {
    const [prose = '', tag = '', placeholder = ''] = parts.slice(at, at + 3);
    if (prose.trim()) blocks.push(prose.replace(/^\n+/, '').trimEnd());
    const [fence] = fences.split(placeholder);
    if (typeof fence !== 'object') continue;
    const [last, tagged] = [blocks.at(-1), { ...fence, tag }];
    if (Array.isArray(last) && last.every((other) => isTranslation(tagged, other)))
      last.push(tagged);
    else blocks.push([tagged]);
  }
  return blocks
    .map((block) => {
      if (typeof block === 'string') return block;
      const chosen = block.find(({ tag }) => languageOfTag(tag) === language) ?? block[0];
      return chosen ? fenced(chosen.code, chosen.tag) : '';
    })
    .join('\n\n');
}

function isTranslation(fence: TaggedFence, other: TaggedFence): boolean {
  const [one, two] = [languageOfTag(fence.tag), languageOfTag(other.tag)];
  return fence.run === other.run && !!one && !!two && one !== two;
}

function backticksAround(text: string, least: number): string {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), least));
}

export function fenced(code: string, syntax: string): string {
  const fence = backticksAround(code, 3);
  return `${fence}${syntax}\n${code.trimEnd()}\n${fence}`;
}

export function codeSpan(text: string): string {
  const ticks = backticksAround(text, 1);
  const space = ticks.length > 1 ? ' ' : '';
  return ticks + space + text.replace(/[\r\n]+/g, ' ') + space + ticks;
}

/** A name or title that stays text, on one line. */
export function literalText(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*[\]<&]|\b_|_\b/g, '\\$&');
}

export function markdownLink(text: string, href: string): string {
  return `[${literalText(text)}](${href.replace(/[()]/g, '\\$&')})`;
}
