// Names are compared as each SDK has them, so a setting counts by its effect and not by its presence.
import * as csharp from '../../languages/csharp/names.ts';
import * as go from '../../languages/go/packages.ts';
import { spellingsFor } from '../../languages/index.ts';
import * as java from '../../languages/java/names.ts';
import * as python from '../../languages/python/names.ts';
import { formOnSide } from '../../languages/shared/type-usage.ts';
import type { Spelling } from '../../languages/spelling.ts';
import * as typescript from '../../languages/typescript/names.ts';
import { languageLabels, type LanguageId } from '../../model/language.ts';
import { isSymbol } from '../../model/lookup.ts';
import { both, type Pair } from '../../model/pair.ts';
import type { Member, Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { Comparison } from '../comparison.ts';
import { match } from '../matching.ts';
import { overviewSpot, typeSpot } from '../spot.ts';
import { breaking } from '../verdict.ts';

type Layout = [
  language: LanguageId,
  label: string,
  rootOf: (release: Release) => string,
  pathOf: (release: Release, module: string) => string,
];

const layouts: Layout[] = [
  ['typescript', 'npm package', typescript.packageName, typescript.modulePath],
  ['python', 'Python package', python.packageName, python.modulePath],
  ['go', 'Go import path', (release) => go.importPath(release, ''), go.importPath],
  ['csharp', '.NET namespace', csharp.packageName, csharp.namespacePart],
  ['java', 'Java package', (release) => java.packagePath(release, ''), java.packagePath],
];

export function compareSdkNames(comparison: Comparison, symbols: Pair<ApiSymbol>[]): void {
  if (!comparison.hasSdks || !comparison.isOneFormat) return;
  const [before, after] = comparison.releases;
  // Go gives each major version a path of its own, which is no change of the schema.
  const releases: Pair<Release> = [{ ...before, version: after.version }, after];
  const types = match(before.types, after.types, ({ token }) => token).pairs;
  const members = [...symbols, ...types].filter(([old, now]) => old.token === now.token);
  const staying = members.filter(([old, now]) => old.module === now.module);
  const modules = new Set(staying.map(([{ module }]) => module));
  const isSchema = comparison.knows('otherLanguages');
  const offered = spellingsFor(before).map(({ language }) => language);
  for (const [language, label, rootOf, pathOf] of layouts) {
    if (!offered.includes(language)) continue;
    if (!isSchema && language !== after.sdkLanguage) continue;
    const roots = both(releases, rootOf);
    reportImport(comparison, roots, label);
    for (const module of modules) {
      const paths = both(releases, (release) => pathOf(release, module));
      const [old, now] = both(paths, (path, when) => path.replace(roots[when], ''));
      const what = `name of the module \`${module || 'index'}\` in ${languageLabels[language]}`;
      if (old !== now) reportImport(comparison, paths, what);
    }
  }
  if (!isSchema) return;
  compareMemberNames(comparison, members);
  // A package at a new path is imported anew in any case.
  const [oldPath, newPath] = both(releases, (release) => go.importPath(release, ''));
  const names = both(releases, (release) => go.packageName(release, ''));
  if (oldPath === newPath && offered.includes('go'))
    reportImport(comparison, names, 'Go package name');
}

function reportImport(comparison: Comparison, names: Pair<string>, what: string): void {
  if (names[0] === names[1]) return;
  const spot = overviewSpot(comparison.releases[1]);
  const verdict = breaking(`The ${what} changed, so programs must import it anew.`);
  comparison.report(spot, 'name-changed', names, verdict, what);
}

/** A name may follow from settings, or give way to a new neighbour's: Go's `GetVault` to `LookupVault`. */
function compareMemberNames(comparison: Comparison, members: Pair<Member>[]): void {
  const { releases } = comparison;
  const spellings = both(releases, (release) => spellingsFor(release));
  for (const pair of members) {
    const report = (names: Pair<string>, reason: string) =>
      comparison.report(typeSpot(pair[1]), 'name-changed', names, breaking(reason), reason);
    const modules = both(pair, ({ module }) => module || 'index');
    if (pair[0].module !== pair[1].module) report(modules, 'Now in another module.');
    // The name of a type also tells who uses it, and a form for a new use leaves the old one.
    const sides = (['input', 'output'] as const).filter((side) => {
      const [old, now] = both(pair, (member, when) =>
        isSymbol(member) ? 'symbol' : formOnSide(releases[when], member, side),
      );
      return old === now;
    });
    for (const { language } of spellings[1]) {
      const spelled = both(spellings, (all) => all.find((it) => it.language === language));
      if (!spelled[0]) continue;
      for (const side of sides) {
        const names = both(pair, (member, when) => nameIn(spelled[when], member, side));
        if (names[0] !== names[1])
          report(names, `The name in ${languageLabels[language]} changed.`);
      }
    }
  }
}

function nameIn(spelling: Spelling | undefined, member: Member, side: 'input' | 'output'): string {
  return (isSymbol(member) ? spelling?.symbolName(member) : spelling?.typeName(member, side)) ?? '';
}
