// Each tool's answer, as a Markdown tree. Every name in code can be asked for next.
import type { RootContent } from 'mdast';
import type { ExplainChoices, SearchHit } from '../api.d.ts';
import { findMeaning } from '../build/look-up/explain.ts';
import type { Shelf } from '../build/look-up/shelf.ts';
import { placeOf, severities, type Change, type Severity } from '../diff/change.ts';
import type { Comparison } from '../diff/providers.ts';
import { exampleBlocks, programWith } from '../document/explain/examples.ts';
import { withCode } from '../document/text.ts';
import { spellingsFor } from '../languages/index.ts';
import { InputError } from '../model/problem.ts';
import { paragraph, text } from '../prose/nodes.ts';
import { fullNameOf, type Meaning } from '../query/resolve.ts';
import { contextIn, nodesOfBlocks } from '../writers/explain/nodes.ts';
import { lineOf, plain } from '../writers/markdown/context.ts';
import { heading, inlineCode, joined, type Line, list } from '../writers/markdown/nodes.ts';
import { detailOf } from '../writers/report/detail.ts';
import {
  groupBySubject,
  reachesOf,
  storyOf,
  summarize,
  titleOf,
} from '../writers/report/summary.ts';

const bullets = (lines: Line[]) => list(lines.map((line) => [paragraph(line)]));
const sentence = (words: string) => paragraph([text(words)]);

export async function providersAnswer(shelf: Shelf): Promise<RootContent[]> {
  const lines = shelf.providers().map(async (provider) => {
    const { segment, ecosystem, contents, summary, latestVersion } = provider.listing;
    const { release } = await shelf.open(provider, provider.latest);
    const others = provider.releases
      .map(({ version }) => version)
      .filter((it) => it !== latestVersion);
    return joined([
      [inlineCode(segment), text(` ${latestVersion}`)],
      plain(ecosystem),
      plain(contents),
      plain(
        `languages: ${spellingsFor(release)
          .map(({ language }) => language)
          .join(', ')}`,
      ),
      plain(others.length > 0 && `other releases: ${others.reverse().join(', ')}`),
      plain(summary),
    ]);
  });
  return [
    ...bullets(await Promise.all(lines)),
    sentence(
      'Explain a provider’s name, with a slash after it, for how to install and configure it, and for all that it has.',
    ),
  ];
}

export function searchAnswer(words: string, hits: SearchHit[]): RootContent[] {
  if (hits.length === 0)
    return [sentence(`Nothing was found for "${words}". Try fewer or other words.`)];
  return bullets(
    hits.map(({ name, kind, provider, token, path, warning, summary }) =>
      joined([
        [inlineCode(token ? [token, path].filter(Boolean).join('.') : name)],
        plain([provider, kind].filter(Boolean).join(' ')),
        plain(warning),
        plain(summary),
      ]),
    ),
  );
}

export interface ExampleChoices extends ExplainChoices {
  fields?: string[];
  full?: boolean;
}

export async function exampleAnswer(shelf: Shelf, name: string, choices: ExampleChoices) {
  const { meaning, context, provider } = await findMeaning(shelf, name, choices);
  const { owner: symbol } = meaning;
  if (!('inputs' in symbol) || meaning.method) {
    throw new InputError({
      message: `${fullNameOf(meaning)} is no resource or function, so it has no example of its own.`,
      hint: 'Explain it, and ask for the example of what uses it.',
    });
  }
  const meanings: Meaning[] = [meaning];
  for (const field of choices.fields ?? []) {
    const below = await findMeaning(shelf, `${fullNameOf(meaning)}.${field}`, {
      ...choices,
      provider,
    });
    meanings.push(below.meaning);
  }
  const paths = meanings.map(({ steps }) => steps).filter((steps) => steps.length > 0);
  const program = programWith(context, symbol, paths, choices.full ? 'full' : 'minimal');
  if (!program) {
    const names = meanings.filter(({ steps }) => steps.length > 0).map(fullNameOf);
    throw new InputError({
      message: `No example can set ${names.join(' together with ')}.`,
      hint: 'An output cannot be set, and fields may exclude each other. Ask for each alone, or explain its parent.',
    });
  }
  const blocks = exampleBlocks(context, symbol, program, {
    withAuthored: !choices.full,
  });
  const [language = 'yaml'] = context.languages;
  return [
    heading(1, [inlineCode(fullNameOf(meaning))]),
    ...nodesOfBlocks(blocks, contextIn(language)),
  ];
}

/** Without a severity, changes to the documentation are only counted. */
export function changesAnswer(comparison: Comparison, severity?: Severity): RootContent[] {
  const { verdict, counts = '' } = summarize([comparison]);
  const shown = comparison.changes.filter((it) =>
    severity ? it.severity === severity : it.severity !== 'docs',
  );
  // A subject may come twice, so that no break is pushed to a later page by a harmless change.
  const groups = severities.flatMap((each) =>
    groupBySubject(shown.filter((it) => it.severity === each)),
  );
  const lineOfChange = (change: Change): Line => {
    const detail = detailOf(change);
    const values = detail?.kind === 'values' ? detail.values.map((it) => [inlineCode(it)]) : [];
    const meaning = placeOf(change);
    const story = lineOf(withCode(storyOf(change)), contextIn('yaml'));
    return joined([
      plain(change.severity),
      meaning ? [inlineCode(meaning)] : [],
      story,
      joined(values, ' → '),
    ]);
  };
  return [
    heading(1, [text(titleOf(comparison))]),
    sentence(`${verdict} ${counts}`),
    ...groups.flatMap((changes) => {
      const { named, rest } = reachesOf(changes);
      const reaches = joined(
        named.map((name) => [inlineCode(name)]),
        ', ',
      );
      return [
        heading(2, [inlineCode(changes[0].symbol)]),
        ...(named.length > 0 ? [paragraph([text('Reaches '), ...reaches, ...plain(rest)])] : []),
        ...bullets(changes.map(lineOfChange)),
      ];
    }),
  ];
}
