import {
  type Change,
  namesOfPlace,
  severities,
  type Severity,
  type Subject,
} from '../diff/change.ts';
import { append, groupBy } from '../model/maps.ts';
import { compareNames } from '../model/order.ts';
import { changeWeight, comparisonBudget, subjectWeight } from './change-weight.ts';
import { Claims, toAnchorPart, withAnchor } from './names.ts';
import { contentAnchor } from './page-anchors.ts';

/** A symbol or type with its changes, worst first. */
export interface ChangedSubject {
  subject: Subject;
  token: string;
  anchor: string;
  changes: Change[];
}

export interface ComparisonPage {
  /** Below the comparison's root. The first page's is empty. */
  path: string;
  /** Worst first. A subject may go on in a later page, under another anchor. */
  sections: ChangedSubject[];
  /** Set on each page of a comparison that is split. It counts the pages of its topic. */
  part?: { topic: 'api' | 'docs'; number: number; count: number };
}

/** Every URL and anchor of the changes between two releases. */
export class ComparisonRoutes {
  readonly pages: [ComparisonPage, ...ComparisonPage[]];
  /** Worst first. */
  readonly subjects: ChangedSubject[];
  readonly root: string;
  readonly #anchors = new Map<Change, string>();
  readonly #subjectOf = new Map<Change, ChangedSubject>();
  readonly #homes = new Map<Change, ComparisonPage>();

  constructor(changes: Change[], root: string) {
    this.root = root;
    const claims = Claims.ofAnchors([contentAnchor]);
    this.subjects = groupBySubject(changes, claims);
    for (const subject of this.subjects) {
      for (const change of subject.changes) {
        this.#subjectOf.set(change, subject);
        this.#anchors.set(change, claims.claim(changeAnchor(subject.anchor, change)));
      }
    }
    this.pages = planPages(this.subjects);
    const begun = new Set<string>();
    for (const page of this.pages) {
      for (const section of page.sections) {
        // A link to a subject then leads to its worst changes, from whichever page.
        if (begun.has(section.anchor)) section.anchor = claims.claim(section.anchor);
        begun.add(section.anchor);
        for (const change of section.changes) this.#homes.set(change, page);
      }
    }
  }

  pageHref(page: ComparisonPage): string {
    return this.root + page.path;
  }

  anchorOf(change: Change): string {
    return known(this.#anchors, change);
  }

  hrefOf(change: Change): string {
    return withAnchor(this.pageHref(known(this.#homes, change)), this.anchorOf(change));
  }

  /** Where the changes of this change's symbol or type begin. */
  hrefOfSubject(change: Change): string {
    const { anchor, changes } = known(this.#subjectOf, change);
    return withAnchor(this.pageHref(known(this.#homes, changes[0] ?? change)), anchor);
  }
}

function known<Value>(values: Map<Change, Value>, change: Change): Value {
  const value = values.get(change);
  if (value === undefined) throw new Error(`A change of ${change.symbol} is not in the comparison`);
  return value;
}

function groupBySubject(changes: Change[], claims: Claims): ChangedSubject[] {
  const worstFirst = changes.toSorted((a, b) => rankOf(a) - rankOf(b));
  const groups = groupBy(worstFirst, ({ subject, symbol }) => `${subject.kind} ${symbol}`);
  const subjects = Array.from(groups.values(), (own): ChangedSubject => ({
    subject: own[0].subject,
    token: own[0].symbol,
    anchor: '',
    changes: own,
  })).sort(
    (a, b) =>
      compareNames(a.subject.module, b.subject.module) ||
      Number(a.subject.kind === 'type') - Number(b.subject.kind === 'type') ||
      compareNames(a.subject.name, b.subject.name) ||
      compareNames(b.subject.kind, a.subject.kind) ||
      compareNames(a.token, b.token),
  );
  for (const group of subjects) {
    const { module, name, kind } = group.subject;
    const wanted = toAnchorPart(module === '' ? name : `${module}/${name}`);
    group.anchor = claims.claim(claims.has(wanted) ? `${wanted}:${kind}` : wanted);
  }
  return subjects.sort((a, b) => rankOf(a.changes[0]) - rankOf(b.changes[0]));
}

function rankOf(change: Change | undefined): number {
  return severities.indexOf(change?.severity ?? 'docs');
}

/** Such as `KeysKey.name:deprecation-changed`. */
function changeAnchor(subjectAnchor: string, change: Change): string {
  const { member, kind } = change;
  const path = [...namesOfPlace(change), ...(member === undefined ? [] : [String(member)])];
  return `${[subjectAnchor, ...path.map(toAnchorPart)].join('.')}:${kind}`;
}

/** Where one page cannot hold all, the changes of the API come first and documentation follows. */
function planPages(subjects: ChangedSubject[]): ComparisonRoutes['pages'] {
  const whole = fillPages(subjects);
  if (whole.length <= 1) return [{ path: '', sections: subjects }];

  const topics = { api: severities.filter((it) => it !== 'docs'), docs: ['docs'] } as const;
  const parts = (['api', 'docs'] as const).flatMap((topic) =>
    fillPages(subjects, topics[topic]).map((sections, at, { length }) => ({
      sections,
      part: { topic, number: at + 1, count: length },
    })),
  );
  const [first, ...rest] = parts;
  return [
    { path: '', sections: [], ...first },
    ...rest.map((page, at) => ({ path: `part-${at + 1}/`, ...page })),
  ];
}

/** No change is on a later page than a milder one. Each page has a subject's changes together. */
export function fillPages(
  subjects: ChangedSubject[],
  wanted: readonly Severity[] = severities,
): ChangedSubject[][] {
  const pages: Map<ChangedSubject, Change[]>[] = [];
  let page = new Map<ChangedSubject, Change[]>();
  let room = 0;
  for (const severity of wanted) {
    for (const subject of subjects) {
      for (const change of subject.changes.filter((it) => it.severity === severity)) {
        const [own, heading] = [changeWeight(change), subjectWeight(change)];
        if (own + (page.has(subject) ? 0 : heading) > room) {
          pages.push((page = new Map<ChangedSubject, Change[]>()));
          room = comparisonBudget;
        }
        room -= own + (page.has(subject) ? 0 : heading);
        append(page, subject, change);
      }
    }
  }
  return pages.map((it) => Array.from(it, ([subject, changes]) => ({ ...subject, changes })));
}
