import type { Change, ExampleCode } from '../../diff/change.ts';
import type { Example } from '../../examples/example.ts';
import { type Excerpt, excerptsOf } from '../../examples/excerpt.ts';
import type { Spelling } from '../../languages/spelling.ts';
import { isProved } from '../../model/knowledge.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { followSteps, stepsOf } from '../../query/property-path.ts';
import { maxShown } from '../../routes/change-weight.ts';
import type { ReleaseContext } from '../release-context.ts';
import type { Difference } from './blocks.ts';
import { type ChangeContext, sideNames } from './context.ts';
import { lineDifference } from './difference.ts';
import { asSymbol, findOwner } from './locate.ts';

/** What code sets below the subject: the names that lead to an input, or to an empty object. */
interface Setting {
  names: string[];
  endsEmpty: boolean;
}

/** What code sets before and after a break, where the break itself says so. */
function settingsOf(change: Change): [Setting, Setting] | undefined {
  const { severity, kind, steps, method, member, replacement, successor, lists } = change;
  if (severity !== 'breaking' || method !== undefined || member !== undefined) return undefined;
  if (lists && !lists.includes('inputs')) return undefined;
  const own = { names: steps, endsEmpty: false };
  const parent = steps.slice(0, -1);
  if (steps.length === 0) {
    const isRetired = successor && (kind === 'api-version-removed' || kind === 'served-changed');
    const isRenamed = kind === 'symbol-renamed' || kind === 'name-changed';
    return (isRetired || isRenamed) && change.subject.kind !== 'type' ? [own, own] : undefined;
  }
  if (replacement !== undefined)
    return [
      own,
      { ...own, names: change.leavesParent ? replacement : [...parent, ...replacement] },
    ];
  if (kind === 'property-added' || (kind === 'required-changed' && change.after === true))
    return [{ names: parent, endsEmpty: true }, own];
  const isRewritten = ['nesting-changed', 'type-changed', 'name-changed'].includes(kind);
  return isRewritten ? [own, own] : undefined;
}

export function mayHaveMigration(change: Change): boolean {
  return settingsOf(change) !== undefined;
}

/** The code before and after a break, in each language that must change it. */
export function migrationOf(changes: ChangeContext, change: Change): Difference | undefined {
  const settings = settingsOf(change);
  if (!settings) return undefined;
  const { before, after } = changes;
  const [from, to] = settings;
  for (const { owners, path } of waysTo(changes, change)) {
    const older = excerptAt(before.context, asSymbol(owners[0]), path, from);
    const newer = excerptAt(after.context, asSymbol(owners[1]), path, to, from.endsEmpty);
    if (older && newer) return codeDifference(changes, ...excerptsOf(older, newer));
  }
  return undefined;
}

/** A type is written within one of the symbols that it reaches. */
function waysTo(changes: ChangeContext, change: Change) {
  if (change.subject.kind !== 'type')
    return [{ owners: sideNames.map((side) => changes.ownerOf(change, side)), path: [] }];
  return (change.reaches ?? []).slice(0, maxShown.reaches).map(({ kind, symbol, path }) => ({
    owners: sideNames.map((side) => findOwner(changes[side].context, kind, symbol)),
    path: path?.split('.') ?? [],
  }));
}

function excerptAt(
  { release }: ReleaseContext,
  owner: ApiSymbol | undefined,
  path: string[],
  { names, endsEmpty }: Setting,
  mustBeRequired = false,
): Excerpt | undefined {
  if (!owner) return undefined;
  // Code needs known types.
  if (!isProved('properties', release, owner)) return undefined;
  const inputs = stepsOf(owner.inputs, { owner, side: 'input' });
  const steps = followSteps(release, inputs, [...path, ...names]);
  const properties = steps.map(({ property }) => property);
  const isSettable =
    properties.length === path.length + names.length && !properties.some((it) => it.readOnly);
  if (!isSettable || (mustBeRequired && !properties.at(-1)?.required)) return undefined;
  return { release, symbol: owner, properties, endsEmpty };
}

function codeDifference(changes: ChangeContext, older: Example, newer: Example) {
  const { spellings, languages } = changes.after.context;
  const before: ExampleCode = { title: null, code: [] };
  const after: ExampleCode = { title: null, code: [] };
  for (const spelling of spellings) {
    const { language } = spelling;
    const former = changes.before.context.spellings.find((it) => it.language === language);
    const has = ({ languages: own }: ApiSymbol) => own?.includes(language) ?? true;
    if (!former || !has(older.symbol) || !has(newer.symbol)) continue;
    // The release's other languages would write a chart's values as a manifest.
    if (newer.symbol.kind === 'values' && language !== 'yaml') continue;
    const [from, to] = [write(former, older), write(spelling, newer)];
    // In Go and Java, a symbol that moves to another module changes nothing but an import.
    const isMove = older.symbol.module !== newer.symbol.module;
    const part = from.declaration === to.declaration && isMove ? 'program' : 'declaration';
    if (from[part] === to[part]) continue;
    before.code.push([language, from[part]]);
    after.code.push([language, to[part]]);
  }
  if (after.code.length === 0) return undefined;
  return lineDifference(before, after, languages, { isExcerpt: true });
}

/** A name that nothing else in a program has. It is as long as `example`, so lines wrap alike. */
const marker = 'zxample';

function write(spelling: Spelling, example: Example): { program: string; declaration: string } {
  const { code } = spelling.example({ ...example, name: marker });
  const named = (text: string) => text.replaceAll(marker, example.name);
  // A provider block has no name, and stands below a version that is not part of the change.
  const word = code.includes(marker) ? marker : 'provider "';
  return { program: named(code), declaration: named(statementWith(code, word)) };
}

/** The statement that first has a word, told by its indentation. All the code if none has it. */
function statementWith(code: string, word: string): string {
  const lines = code.split('\n');
  const start = lines.findIndex((line) => line.includes(word));
  const depth = lines[start]?.search(/\S/);
  if (depth === undefined) return code;
  const belongs = (line: string) =>
    !/\S/.test(line.slice(0, depth)) && /^(?:$|[\s{})\]])/.test(line.slice(depth));
  const end = lines.findIndex((line, at) => at > start && !belongs(line));
  const statement = lines.slice(start, end === -1 ? undefined : end);
  return statement
    .map((line) => line.slice(depth))
    .join('\n')
    .trimEnd();
}
