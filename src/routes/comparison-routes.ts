import { type Change, severities, type Subject } from '../diff/change.ts';
import { groupBy, packed } from '../model/maps.ts';
import { compareNames } from '../model/order.ts';
import { changeWeight, comparisonBudget, subjectWeight, weightOf } from './change-weight.ts';
import { Claims, toAnchorPart, toSegment, withAnchor } from './names.ts';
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
  /** Worst first. A subject with very many changes continues on the next page. */
  sections: ChangedSubject[];
  /** Set on each page but the first of a comparison that is split. */
  part?: { module: string; number: number; count: number };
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
    for (const page of this.pages) {
      for (const change of page.sections.flatMap((section) => section.changes)) {
        this.#homes.set(change, page);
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
function changeAnchor(subjectAnchor: string, { method, steps, member, kind }: Change): string {
  const path = [...(method === undefined ? [] : [`${method}()`]), ...steps];
  if (member !== undefined) path.push(String(member));
  return `${[subjectAnchor, ...path.map(toAnchorPart)].join('.')}:${kind}`;
}

function planPages(subjects: ChangedSubject[]): ComparisonRoutes['pages'] {
  const whole = fillPages(subjects);
  if (whole.length <= 1) return [{ path: '', sections: subjects }];

  const modules = groupBy(subjects, ({ subject }) => subject.module);
  const paths = Claims.ofPaths();
  const parts = [...modules]
    .sort(([a], [b]) => compareNames(a, b))
    .flatMap(([module, members]) => {
      const folder = module === '' ? [] : module.split('/').map(toSegment);
      const nameOf = (number: number, count: number) =>
        [...folder, ...(count > 1 || module === '' ? [`part-${number}`] : [])].join('/');
      return fillPages(members).map((sections, at, all) => ({
        path: `${paths.claim(nameOf(at + 1, all.length))}/`,
        sections,
        part: { module, number: at + 1, count: all.length },
      }));
    });
  return [{ path: '', sections: [] }, ...parts];
}

/** A subject is only divided when it is too large for a page of its own. */
export function fillPages(subjects: ChangedSubject[]): ChangedSubject[][] {
  const sections = subjects.flatMap((subject) => {
    const [first] = subject.changes;
    const room = comparisonBudget - (first ? subjectWeight(first) : 0);
    return packed(subject.changes, room, changeWeight).map((changes) => ({ ...subject, changes }));
  });
  return packed(sections, comparisonBudget, weightOf);
}
