// Each tool's answer. Every name in code can be asked for next.
import type { ExplainChoices, SearchFilters } from '../api.d.ts';
import { findMeaning } from '../build/look-up/explain.ts';
import type { Search } from '../build/look-up/search.ts';
import type { Shelf } from '../build/look-up/shelf.ts';
import type { Answer } from '../document/answer.ts';
import { note } from '../document/compose.ts';
import { exampleBlocks, programWith } from '../document/explain/examples.ts';
import { code } from '../document/text.ts';
import { spellingsFor } from '../languages/index.ts';
import { InputError } from '../model/problem.ts';
import { fullNameOf, requireSymbol } from '../query/resolve.ts';
import { nothingFound } from '../query/next-step.ts';

export async function providersAnswer(shelf: Shelf): Promise<Answer> {
  const items = shelf.providers().map(async (provider) => {
    const { segment, ecosystem, contents, summary, latestVersion } = provider.listing;
    const { release } = await shelf.open(provider, provider.latest);
    const languages = spellingsFor(release).map(({ language }) => language);
    const others = provider.releases
      .map(({ version }) => version)
      .filter((it) => it !== latestVersion);
    return [
      [code(segment), ` ${latestVersion}`],
      [ecosystem],
      [contents],
      [`languages: ${languages.join(', ')}`],
      others.length > 0 ? [`other releases: ${others.reverse().join(', ')}`] : [],
      [summary],
    ];
  });
  const advice =
    'Explain a provider’s name, with a slash after it, for how to install and configure it, and for all that it has.';
  return { blocks: [{ kind: 'list', items: await Promise.all(items) }, note('meta', advice)] };
}

export async function searchAnswer(
  search: Search,
  words: string,
  filters: SearchFilters,
): Promise<Answer> {
  let advice = 'Try other words.';
  const hits = await search(words, filters, (sentence) => (advice = sentence));
  const items = hits.map(({ name, kind, provider, token, path, warning = '', summary }) => [
    [code(token ? [token, path].filter(Boolean).join('.') : name)],
    [[provider, kind].filter(Boolean).join(' ')],
    [warning],
    [summary],
  ]);
  const nothing = note('empty', `${nothingFound(words)} ${advice}`);
  return { blocks: [items.length > 0 ? { kind: 'list', items } : nothing] };
}

export interface ExampleChoices extends ExplainChoices {
  fields?: string[];
  full?: boolean;
}

export async function exampleAnswer(
  shelf: Shelf,
  name: string,
  choices: ExampleChoices,
): Promise<Answer> {
  const { meaning, context, provider } = await findMeaning(shelf, name, choices);
  const symbol = requireSymbol(meaning);
  const meanings = [meaning];
  for (const field of choices.fields ?? []) {
    const path = `${fullNameOf(meaning)}.${field}`;
    meanings.push((await findMeaning(shelf, path, { ...choices, provider })).meaning);
  }
  const fields = meanings.filter(({ steps }) => steps.length > 0);
  const paths = fields.map(({ steps }) => steps);
  const program = programWith(context, symbol, paths, choices.full ? 'full' : 'minimal');
  if (!program) {
    throw new InputError({
      message: `No example can set ${fields.map(fullNameOf).join(' together with ')}.`,
      hint: 'An output cannot be set, and fields may exclude each other. Ask for each alone, or explain its parent.',
    });
  }
  const blocks = exampleBlocks(context, symbol, program, { withAuthored: !choices.full });
  const title = { kind: 'title', text: code(fullNameOf(meaning)) } as const;
  return { language: context.languages[0], blocks: [title, ...blocks] };
}
