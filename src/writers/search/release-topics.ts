import type { ReleaseInfo } from '../../document/release-context.ts';
import { groupBy } from '../../model/maps.ts';
import { holdsSettings, type Member, type SearchSubject } from '../../query/entry.ts';
import { Claims, toAnchorPart } from '../../routes/names.ts';
import { type PageTopic, providerIdOf, summaryFrom, type Topic, type TopicRow } from './topic.ts';
import { variablesIn } from './variables.ts';

/** Some schemas spell out a recursive type in place. Past this many, only new names count. */
const mostProperties = 3000;

/** Where a release's pages are: its provider's folder, and its own below the site's base. */
interface ReleasePlace {
  provider: string;
  path: string;
}

interface PlacedRow {
  row: TopicRow;
  anchor: string;
  path: string[];
  /** The named type that declares it. */
  type?: string;
  /** It is found by its own name at a shorter path, or is on every page. */
  isRepeat: boolean;
  isOutput?: true;
}

/** Turns the topics of a release's pages into what is indexed. Whatever several share goes to the first. */
export function releaseTopics(ofPages: PageTopic[], place: ReleasePlace): Topic[] {
  const wholes = wholesOf(ofPages);
  const types = wholes.filter(({ subject }) => subject.kind === 'type');
  const rowsOfTypes = new Map(types.map(({ subject, rows }) => [subject.token, rows]));
  const inDocs = wholes.find(({ release }) => release)?.release?.variables;
  const reached = new Set<string | undefined>();

  return wholes
    .filter(({ isAnonymous }) => !isAnonymous)
    .sort((a, b) => turnOf(a) - turnOf(b))
    .map((whole) => {
      const { category, sections, rows } = whole;
      const subject = subjectOf(whole, place);
      const isIndexed = subject.kind === 'type' && reached.has(subject.token);
      if (subject.kind === 'type') reached.add(subject.token);
      const topic: Topic = {
        subject,
        category,
        variables: holdsSettings(subject) ? inDocs : undefined,
        members: [],
        sections: sections.filter(({ title, text }) => title || text),
      };
      for (const row of isIndexed ? [] : placeRows(rows, rowsOfTypes, reached)) addRow(topic, row);
      return topic;
    });
}

/** The pages that a release was the last to have, and the version after it. */
export interface Removal {
  paths: string[];
  version: string;
}

/** A removed symbol is found by its name, and leads to the last release that had it. */
export function removedTopics(
  ofPages: PageTopic[],
  info: ReleaseInfo,
  removedIn: string,
  base: string,
): Topic[] {
  const place = { provider: providerIdOf(info, base), path: info.root.slice(base.length) };
  return wholesOf(ofPages)
    .filter(({ subject }) => subject.token !== undefined && subject.kind !== 'type')
    .map((whole) => ({
      subject: { ...subjectOf(whole, place), version: info.version, removedIn },
      members: [],
      sections: [],
    }));
}

/** A result leads to a page's first part, which forwards its anchor. */
function wholesOf(ofPages: PageTopic[]): PageTopic[] {
  return [...groupBy(ofPages, ({ subject }) => subject.href).values()].map((parts) => ({
    ...parts[0],
    rows: parts.flatMap(({ rows }) => rows),
  }));
}

function subjectOf({ subject, sections }: PageTopic, place: ReleasePlace): SearchSubject {
  const { provider, path } = place;
  const { href, ...naming } = subject;
  if (naming.kind === 'overview') naming.aliases = [provider];
  return { ...naming, provider, href: path + href, summary: summaryFrom(sections[0]?.text) };
}

/** Symbols, of which resources and preferred API versions are first, then other pages, then types. */
function turnOf({ subject: { kind, token, superseded } }: PageTopic): number {
  if (kind === 'type') return 5;
  if (token === undefined) return 4;
  return (superseded ? 2 : 0) + (kind === 'resource' || kind === 'component' ? 0 : 1);
}

/**
 * The rows of a page and all below them, shallowest first: those that the page shows, and those of
 * types that no earlier page led to. `reached` keeps the walk linear in the release's types.
 */
function placeRows(
  roots: TopicRow[],
  rowsOfTypes: Map<string | undefined, TopicRow[]>,
  reached: Set<string | undefined>,
): PlacedRow[] {
  const queue = roots.map((row): PlacedRow => {
    const { name, anchor, isOutput, isImplicit = false } = row;
    const method = /^[^.]*\(\)(?=\.)/.exec(anchor) ?? [];
    return { row, anchor, path: [...method, name], isOutput, isRepeat: isImplicit };
  });
  const onPage = new Set<string>();
  for (const parent of queue) {
    for (const { token, name: type, rows } of parent.row.branches ?? []) {
      if (!rows && reached.has(token)) continue;
      // The browser fetches the rows of a type's own page, and gives them anchors below their parent's.
      const fetched = rows ? undefined : Claims.ofAnchors();
      for (const row of rows ?? rowsOfTypes.get(token) ?? []) {
        queue.push({
          row,
          anchor: fetched?.claim(`${parent.anchor}.${toAnchorPart(row.name)}`) ?? row.anchor,
          path: [...parent.path, row.name],
          type,
          isRepeat: onPage.has(token),
          isOutput: parent.isOutput ?? row.isOutput,
        });
      }
      reached.add(token);
      onPage.add(token);
    }
  }
  if (queue.length <= mostProperties) return queue;
  const names = new Set<string>();
  return queue.filter(({ row: { name } }, at) => {
    const isNew = !names.has(name);
    names.add(name);
    return isNew || at < mostProperties;
  });
}

function addRow(topic: Topic, { row, anchor, path, type, isRepeat, isOutput }: PlacedRow): void {
  const { kind, name, text, deprecated, alias, environment = [], values = [] } = row;
  const member: Member = {
    kind,
    path,
    anchor: anchor === path.join('.') ? undefined : anchor,
    deprecated,
    type,
    alias,
    isOutput,
    summary: summaryFrom(text),
  };
  const isSetting = kind === 'property' && holdsSettings(topic.subject);
  const variables = isSetting ? [...new Set([...environment, ...variablesIn(text)])] : undefined;
  topic.members.push({ member, isRepeat, variables });
  if (isRepeat) return;
  topic.sections.push({ kind, anchor, title: name, text, isOutput });
  for (const value of values) {
    const member: Member = { kind: 'value', path: [...path, value], anchor, isOutput };
    topic.members.push({ member, isRepeat });
  }
}
