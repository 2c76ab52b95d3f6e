import { looseName } from '../../model/names.ts';
import { gapBetween } from '../../model/suggest.ts';
import type { Entry } from '../../query/entry.ts';
import { tailsOf, wordsOf } from '../../query/query.ts';
import { withAnchor } from '../../routes/names.ts';
import { summaryFrom, type Topic } from './topic.ts';

const joinedCapitals = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b/g;
/** One word in capitals may be an acronym, unless the text calls it a variable. */
const calledVariable =
  /(?<=\$|\bexport |\b[Ee]nv(?:ironment)? var(?:iable)?s?:? )[A-Z][A-Z\d]{3,}\b|\b[A-Z][A-Z\d]{3,}(?= env)/g;

/** The environment variables that a text names. */
export function variablesIn(text: string): string[] {
  return [joinedCapitals, calledVariable].flatMap((form) => text.match(form) ?? []);
}

/**
 * Where a page of a provider's settings names each environment variable. The setting whose name is
 * most like the variable's comes first. Where no setting names it, there are the one that it ends in, as
 * `PGHOST` ends in `host`, and the page's prose.
 */
export function variablesOf({
  subject,
  members,
  sections,
  variables: inDocs = [],
}: Topic): [string, Entry][] {
  const ofSettings = members
    .flatMap(({ member, variables = [] }) =>
      variables.map((name) => {
        const gaps = tailsOf(name).map((tail) => gapBetween(tail, member.path.at(-1) ?? ''));
        return { name, member, distance: member.path.length + Math.min(...gaps) };
      }),
    )
    .sort((a, b) => a.distance - b.distance);
  const isUnclaimed = (name: string) => !ofSettings.some((setting) => setting.name === name);
  const ofEndings = [...new Set(inDocs)].filter(isUnclaimed).flatMap((name) => {
    const [member] = members
      .map((each) => each.member)
      .filter(({ path }) => looseName(name).endsWith(looseName(path.join(''))))
      .sort((a, b) => b.path.join('').length - a.path.join('').length);
    return member ? { name, member } : [];
  });
  const ofProse = sections.flatMap(({ kind, anchor, text }) => {
    const href = anchor ? withAnchor(subject.href, anchor) : subject.href;
    return (kind ? [] : variablesIn(text)).filter(isUnclaimed).map((name): [string, Entry] => {
      const summary = summaryFrom(
        text.slice(text.lastIndexOf('. ', text.indexOf(name)) + 1).trim(),
      );
      return [name, { subject: { ...subject, href, summary } }];
    });
  });
  // Many schemas name no variables, though their providers read one such as `DEMO_TOKEN` for `token`.
  const byCustom = members
    .filter(({ member }) => member.kind === 'property' && member.path.length === 1)
    .map(({ member }) => {
      const words = wordsOf(`${subject.provider} ${member.path.join('')}`);
      return { name: words.join('_').toUpperCase(), member };
    })
    .filter(({ name }) => isUnclaimed(name) && !inDocs.includes(name));
  return [
    ...[...ofSettings, ...ofEndings, ...byCustom].map(({ name, member }): [string, Entry] => [
      name,
      { subject, member },
    ]),
    ...ofProse,
  ];
}
