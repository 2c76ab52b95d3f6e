import type { Parents, PhrasingContent, RootContent } from 'mdast';
import { groupByValue, type LanguageId } from '../../model/language.ts';
import { element, text } from '../nodes.ts';
import { spelling, spellOut } from '../source/placeholders.ts';
import type { Parsing, Transform } from './transform.ts';

/** Replaces the placeholders of per-language text and cross-references. */
export const expandPhrases: Transform = (tree, parsing) => {
  if (!parsing.phrases.isEmpty) expandWithin(tree, parsing, false);
};

function expandWithin(parent: Parents, parsing: Parsing, inLink: boolean): void {
  parent.children = parent.children.flatMap((node): RootContent[] => {
    if (node.type === 'text') return expandText(node.value, parsing, inLink);
    if (node.type === 'inlineCode') {
      return perLanguage(parsing, (language) =>
        code(spellOut(node.value, parsing.phrases, language)),
      );
    }
    if ('children' in node) expandWithin(node, parsing, inLink || node.type === 'link');
    return [node];
  });
}

function expandText(value: string, parsing: Parsing, inLink: boolean): PhrasingContent[] {
  return parsing.phrases.split(value).flatMap((part): PhrasingContent[] => {
    if (typeof part === 'string') return [text(part)];
    const show = part.reference ? code : text;
    const children = perLanguage(parsing, (language) => show(spelling(part, language)));
    const url = inLink ? undefined : part.reference?.href;
    return url === undefined ? children : [{ type: 'link', url, children }];
  });
}

function code(value: string): PhrasingContent {
  return { type: 'inlineCode', value };
}

function perLanguage(
  { context }: Parsing,
  nodeFor: (language: LanguageId | undefined) => PhrasingContent,
): PhrasingContent[] {
  const groups = groupByValue(context.languages.map((language) => [language, nodeFor(language)]));
  if (groups.length < 2) return [nodeFor(context.languages[0])];
  return groups.map(({ languages, value }) =>
    element('span', [value], { 'data-lang': languages.join(' ') }),
  );
}
