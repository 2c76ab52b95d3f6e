import type { RootContent } from 'mdast';
import { type LanguageId, languageLabels, type Snippet } from '../../model/language.ts';
import type { ProseContext } from '../context.ts';
import { upperFirst } from '../../model/text.ts';
import { asBoldParagraph } from '../headings.ts';
import { element, rewriteChildren, rewriteNodes, text } from '../nodes.ts';
import { languageOfTag } from '../source/language-tags.ts';
import type { Transform } from './transform.ts';

interface Tab {
  tags: string[];
  body: RootContent[];
}

const shortcode =
  /^( {0,3})\{\{% *(?:choosable +language +"?([\w,]+)"?|\/ *choosable) *%\}\}[ \t]*$/gm;
/** A noncharacter, then the tab's languages. One without any ends a tab. */
const marker = /\uFDD4([\w,]*)/g;

/** Makes a paragraph of each of Pulumi's `choosable` shortcodes, for `gatherTabs` to find. */
export function markTabs(prose: string): string {
  return prose.replace(shortcode, '\n$1\uFDD4$2\n');
}

/** Makes one set of tabs of each run of marked stretches. */
export const gatherTabs: Transform = (tree, { markdown, context }) => {
  if (!markdown.includes('\uFDD4')) return;
  rewriteChildren(tree, (children) => {
    const output: (RootContent | Tab[])[] = [];
    let open: Tab | undefined;
    for (const node of children) {
      const tags = tagsOf(node);
      if (!tags) (open?.body ?? output).push(node);
      else open = tags.length > 0 ? { tags, body: [] } : undefined;
      if (!tags || !open) continue;
      const last = output.at(-1);
      const isNew = (tab: Tab) => !tab.tags.some((tag) => tags.includes(tag));
      if (Array.isArray(last) && last.every(isNew)) last.push(open);
      else output.push([open]);
    }
    return output.flatMap((each) => (Array.isArray(each) ? tabSet(each, context) : each));
  });
  // A marker within other markup opens no tab.
  rewriteNodes(tree, (node) => {
    if ('value' in node) node.value = node.value.replace(marker, '');
    if (node.type === 'codeGroup')
      for (const snippet of node.snippets) snippet.code = snippet.code.replace(marker, '');
    return undefined;
  });
};

function tagsOf(node: RootContent): string[] | undefined {
  const [only, second] = node.type === 'paragraph' ? node.children : [];
  const tags = only?.type === 'text' && !second && /^\uFDD4([\w,]*)$/.exec(only.value);
  return tags ? tags[1]?.split(',').filter(Boolean) : undefined;
}

function tabSet(tabs: Tab[], { languages: offered, isNarrowed }: ProseContext): RootContent[] {
  const bodies = new Map<LanguageId, RootContent[]>();
  const others: RootContent[] = [];
  const hasTypeScript = tabs.some(({ tags }) => tags.map(languageOfTag).includes('typescript'));
  for (const { tags, body } of tabs.filter((tab) => tab.body.length > 0)) {
    const nodes = body.flatMap(forAnyLanguage);
    const languages = tags
      .flatMap((tag) =>
        tag === 'javascript' && !hasTypeScript ? 'typescript' : (languageOfTag(tag) ?? []),
      )
      .filter((language) => !bodies.has(language));
    for (const language of languages) bodies.set(language, structuredClone(nodes));
    // A language that the site has no tab for is folded away below the others.
    const title = text(tags.map((tag) => upperFirst(tag).replace('script', 'Script')).join(', '));
    if (languages.length === 0)
      others.push(element('details', [element('summary', [title]), ...nodes]));
  }
  if (bodies.size === 0) return others;
  if (isNarrowed && offered.some((language) => bodies.has(language)))
    for (const language of bodies.keys()) if (!offered.includes(language)) bodies.delete(language);

  const snippets = [...bodies].flatMap(([language, [only, second]]): Snippet[] =>
    only?.type === 'codeGroup' && !second ? only.snippets.map((one) => ({ ...one, language })) : [],
  );
  const isCode = snippets.length === bodies.size;
  return [isCode ? { type: 'codeGroup', snippets } : panels(bodies, offered), ...others];
}

/** Within a tab, a fence of YAML is a file to go with the program, and not another tab. */
function forAnyLanguage(node: RootContent): RootContent[] {
  if (node.type === 'heading') return [asBoldParagraph(node)];
  if (node.type !== 'codeGroup') return [node];
  return node.snippets.map(({ syntax, code }) => ({
    type: 'codeGroup',
    snippets: [{ syntax, code }],
  }));
}

function panels(bodies: Map<LanguageId, RootContent[]>, offered: LanguageId[]): RootContent {
  const buttons = [...new Set([...offered, ...bodies.keys()])].map((value) =>
    element('button', [text(languageLabels[value])], {
      role: 'tab',
      'aria-selected': String(value === offered[0]),
      value,
    }),
  );
  const missing = offered.filter((language) => !bodies.has(language));
  const shown = [...bodies].map(([language, body], at) => {
    const languages = [language, ...(at === 0 ? missing : [])].join(' ');
    return element('div', body, { class: 'prose', 'data-lang': languages });
  });
  const [first = 'yaml'] = bodies.keys();
  const words = `This was not written for your language. Here it is for ${languageLabels[first]}.`;
  const note = element('p', [text(words)], { class: 'code-note', 'data-lang': missing.join(' ') });
  const bar = element('div', buttons, { class: 'tabs', role: 'tablist', 'aria-label': 'Language' });
  return element('div', [bar, ...(missing.length > 0 ? [note] : []), ...shown], {
    class: 'tab-set',
  });
}
