import { type Change, isRetirement } from '../../diff/change.ts';
import type { LanguageId } from '../../model/language.ts';
import { distinct, lazy } from '../../model/maps.ts';
import {
  maxComparisonWeight,
  maxShown,
  migrationWeight,
  weightOf,
} from '../../routes/change-weight.ts';
import type { ChangedSubject, ComparisonRoutes } from '../../routes/comparison-routes.ts';
import { andMore, withCode } from '../text.ts';
import type { ChangeRow, ChangeSection, Difference } from './blocks.ts';
import type { ChangeContext } from './context.ts';
import { differenceOf } from './difference.ts';
import { hrefOf } from './locate.ts';
import { mayHaveMigration, migrationOf } from './migration.ts';
import { typeOf } from './values.ts';
import { changeLabel, lacksType, subjectKindLabel } from './wording.ts';

const maxUnfolded = 10;

/** `context` opens both releases, so it is called only for details. */
export function changeSections(
  routes: ComparisonRoutes,
  subjects: ChangedSubject[],
  context: () => ChangeContext,
): ChangeSection[] {
  const isBreaking = ({ severity }: Change) => severity === 'breaking';
  const hasBreaking = subjects.some(({ changes }) => changes.some(isBreaking));
  const shownWithCode = lazy(() => breaksWithCode(subjects, context().after.context.languages));
  const codeOf = (change: Change) =>
    shownWithCode().has(change) ? migrationOf(context(), change) : undefined;
  const rowsOf = (changes: Change[]) =>
    changes.map((change) => rowOf(routes, change, context, codeOf));
  return subjects.map((changed) => {
    const { subject, anchor, changes } = changed;
    const mild = changes.filter((change) => !isBreaking(change));
    const isFolded = hasBreaking && mild.length > maxUnfolded;
    return {
      anchor,
      name: subject.name,
      label: subjectKindLabel(subject),
      module: subject.module,
      details: () => sectionDetails(context(), changed),
      rows: rowsOf(isFolded ? changes.filter(isBreaking) : changes),
      folded: isFolded ? rowsOf(mild) : [],
    };
  });
}

function sectionDetails(context: ChangeContext, { subject, token, changes }: ChangedSubject) {
  const { name, href } = context.describeSubject(subject, token);
  const all = changes.flatMap((change) => change.reaches ?? []);
  const reached = distinct(all, ({ kind, symbol }) => `${kind} ${symbol}`);
  const reaches = reached.slice(0, maxShown.reaches).map(({ kind, symbol, path }) => ({
    ...context.describeSubject({ kind, name: symbol, module: '' }, symbol),
    path: path === null ? undefined : context.pathBelow(kind, symbol, path),
  }));
  return { heading: name, href, reaches, moreReaches: andMore(reached.length - reaches.length) };
}

/** Code takes the room that a page has left, so that it moves no change to another page. */
function breaksWithCode(subjects: ChangedSubject[], languages: LanguageId[]): Set<Change> {
  const changes = subjects.flatMap((subject) => subject.changes);
  let room = maxComparisonWeight - subjects.reduce((sum, it) => sum + weightOf(it), 0);
  return new Set(
    changes
      .filter((change) => mayHaveMigration(change) && !lacksType(change))
      .filter((change) => (room -= languages.length * migrationWeight(change)) > 0),
  );
}

function rowOf(
  routes: ComparisonRoutes,
  change: Change,
  context: () => ChangeContext,
  codeOf: (change: Change) => Difference | undefined,
): ChangeRow {
  const { kind, reason, whereabouts, member } = change;
  const isEvident = kind === 'description-changed' || kind === 'example-changed';
  const story = [!isEvident && reason, whereabouts].filter(Boolean).join(' ');
  return {
    anchor: routes.anchorOf(change),
    name: [change.subject.name, ...change.steps].join('.'),
    change,
    label: changeLabel(change),
    reason: story ? withCode(story) : [],
    details: lazy(() => {
      const found = context().locateLast(change);
      const href = found && hrefOf(found);
      const isSucceeded = isRetirement(change) && change.successor !== undefined;
      return {
        path: context().pathOf(change),
        type: kind.startsWith('property-')
          ? (typeOf(context(), change, 'after') ?? typeOf(context(), change, 'before'))
          : undefined,
        member: member === undefined ? undefined : JSON.stringify(member),
        href,
        successor: isSucceeded ? { text: 'New reference', href } : undefined,
        difference: differenceOf(context(), change),
        code: codeOf(change),
      };
    }),
  };
}
