import type { RootContent } from 'mdast';
import { type Counts, type Graded, severityLabel } from '../../diff/change.ts';
import type { BlockWriters } from '../../document/blocks.ts';
import type {
  ChangeBlocks,
  ChangeRow,
  ChangeSection,
  Difference,
  LineListing,
  SubjectEntry,
} from '../../document/changes/blocks.ts';
import { countsText } from '../../document/changes/verdicts.ts';
import { descriptionNodes } from './prose.ts';
import { describeSkipped } from '../../document/changes/line-diff.ts';
import { type Link, variantIn, withCode, type Words } from '../../document/text.ts';
import { paragraph, text } from '../../prose/nodes.ts';
import { inTabs, listing } from './code.ts';
import { type Context, lineOf, linkOf, plain, spelled } from './context.ts';
import {
  bullets,
  heading,
  inlineCode,
  joined,
  type Line,
  link,
  paragraphOf,
  strong,
  table,
} from './nodes.ts';
import { type Item, itemNodes } from './rows.ts';
import { wordDiffLines } from './word-diff.ts';

export const changeWriters: Pick<
  BlockWriters<Context, RootContent[]>,
  keyof ChangeBlocks | 'releases'
> = {
  verdict: ({ tone, headline, advice, counts }, context) => [
    {
      type: 'callout',
      tone: tone === 'breaking' || tone === 'accepted' ? 'warning' : 'note',
      title: headline,
      children: [
        paragraph(lineOf(withCode(advice), context)),
        ...paragraphOf(plain(countsText(counts))),
      ],
    },
  ],
  changes: ({ subjects, sections }, context) => [
    ...subjectNodes(subjects(), context),
    ...sections.flatMap((section) => sectionNodes(section, context)),
  ],
  changeParts: ({ parts }, context) => bullets(parts.map((part) => countedLink(part, context))),
  neighbours: ({ links }, context) =>
    paragraphOf(joined(links.map((neighbour) => linkOf(neighbour, context)))),
  releases: ({ releases }, context) => [
    ...table(
      ['Release', 'Changes', 'Upgrade'].map(plain),
      releases.map(({ version, href, isLatest, day, fromPrevious, upgradeGuide, toLatest }) => [
        [
          ...link(href, [text(version)]),
          ...plain(isLatest && ' (latest)'),
          ...plain(day && `, ${day}`),
        ],
        joined([
          countedLink(fromPrevious, context),
          upgradeGuide ? linkOf(upgradeGuide, context) : [],
        ]),
        countedLink(toLatest, context),
      ]),
    ),
    ...releases.flatMap(({ version, notes }): RootContent[] =>
      notes ? [heading(2, [text(version)]), ...descriptionNodes(notes, context)] : [],
    ),
  ],
};

export function severityLine(graded: Graded): Line {
  const label = text(severityLabel(graded));
  return [graded.severity === 'breaking' ? strong([label]) : label];
}

function countedLink(counted: (Link & { counts: Counts }) | undefined, context: Context): Line {
  return counted ? joined([linkOf(counted, context), plain(countsText(counted.counts))]) : [];
}

function subjectNodes(subjects: SubjectEntry[], context: Context): RootContent[] {
  const rows = subjects.map((subject) => [
    linkOf(subject, context),
    plain(subject.about),
    joined(
      subject.severities.map((severity) => severityLine({ severity, may: subject.may })),
      ', ',
    ),
    plain(subject.effects.map(([effect, count]) => `${count} ${effect}`).join(', ')),
  ]);
  return table(['Changed symbol', 'Kind', 'Severity', 'Changes'].map(plain), rows);
}

function sectionNodes(section: ChangeSection, context: Context): RootContent[] {
  const { heading: title, href, reaches, moreReaches } = section.details();
  const reached = reaches.map(({ name, href: target, path }) => {
    const steps = [name, ...(path ? [path] : [])].map((words) => spelled(words, context));
    return link(target, [inlineCode(steps.join('.'))]);
  });
  const depth = 2 + context.shift;
  // No fold for the mild changes: a link cannot open one on every platform.
  const items = [...section.rows, ...section.folded].map((row) => changeItem(row, context));
  return [
    heading(depth, [text(spelled(title, context))], section.anchor),
    paragraph(
      joined([
        link(href, [text(section.label)]),
        plain(section.module),
        reached.length > 0
          ? [text('Reaches '), ...joined([joined(reached, ', '), plain(moreReaches)], ' ')]
          : [],
      ]),
    ),
    ...itemNodes(items, { ...context, depth }),
  ];
}

function changeItem({ anchor, change, label, reason, details }: ChangeRow, context: Context): Item {
  const { path, type, member, href, difference, code } = details();
  return {
    anchor,
    name: joined([codeOf(path, context), codeOf(member, context), plain(label)], ' '),
    traits: [
      severityLine(change),
      codeOf(type, context),
      path && href ? link(href, plain('reference')) : [],
    ],
    body: [
      ...paragraphOf(lineOf(reason, context)),
      ...[difference, code].flatMap((shown) => (shown ? differenceNodes(shown, context) : [])),
    ],
  };
}

function codeOf(words: Words | undefined, context: Context): Line {
  const value = words && spelled(words, context);
  return value ? [inlineCode(value)] : [];
}

function differenceNodes(difference: Difference, context: Context): RootContent[] {
  if (difference.kind === 'values') {
    const before = codeOf(difference.before, context);
    const struck: Line = before.length > 0 ? [{ type: 'delete', children: before }] : [];
    return paragraphOf(joined([struck, codeOf(difference.after, context)], ' → '));
  }
  if (difference.kind === 'words') {
    const stretches = variantIn(difference.variants, context.languages[0]);
    if (!stretches) return paragraphOf(plain(difference.sameNote));
    return [{ type: 'blockquote', children: wordDiffLines(stretches).map(paragraph) }];
  }
  const { caption, listings, note } = difference;
  const isNoted = context.languages.some((language) => note?.languages.includes(language));
  return [
    ...paragraphOf(plain(isNoted ? note?.text : caption && `${caption}:`)),
    ...inTabs(context.languages, (language) =>
      listings.filter((own) => own.language === language).map(diffListing),
    ),
    ...listings.filter(({ language }) => !language).map(diffListing),
  ];
}

function diffListing({ older, newer, hunks }: LineListing): RootContent {
  const marked = (mark: string, code: string[], lines: number[]) =>
    lines.map((at) => `${mark}${code[at] ?? ''}`.trimEnd());
  const lines = hunks.flatMap((hunk) => {
    if ('count' in hunk) return `@@ ${describeSkipped(hunk)} @@`;
    if (hunk.kind === 'same') return marked(' ', newer, hunk.lines);
    return [...marked('-', older, hunk.removed), ...marked('+', newer, hunk.added)];
  });
  return listing({ syntax: 'diff', code: lines.join('\n') });
}
