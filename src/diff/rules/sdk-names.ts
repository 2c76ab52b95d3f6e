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
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { NamedType } from '../../model/types.ts';
import { both, eachSide, type Comparison } from '../comparison.ts';
import { match } from '../matching.ts';
import { overviewSpot, typeSpot, type Pair } from '../spot.ts';
import { breaking } from '../verdict.ts';

interface Layout {
  language: LanguageId;
  label: string;
  root: (release: Release) => string;
  module: (release: Release, module: string) => string;
}

const layouts: Layout[] = [
  {
    language: 'typescript',
    label: 'npm package',
    root: typescript.packageName,
    module: typescript.modulePath,
  },
  {
    language: 'python',
    label: 'Python package',
    root: python.packageName,
    module: python.modulePath,
  },
  {
    language: 'go',
    label: 'Go import path',
    root: (release) => go.importPath(release, ''),
    module: go.importPath,
  },
  {
    language: 'csharp',
    label: '.NET namespace',
    root: csharp.packageName,
    module: csharp.namespacePart,
  },
  {
    language: 'java',
    label: 'Java package',
    root: (release) => java.packagePath(release, ''),
    module: java.packagePath,
  },
];

type Member = ApiSymbol | NamedType;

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
  for (const layout of layouts) {
    if (isSchema || layout.language === after.sdkLanguage)
      compareLayout(comparison, releases, layout, modules);
  }
  if (!isSchema) return;
  compareMemberNames(comparison, members);
  // A package at a new path is imported anew in any case.
  const [oldPath, newPath] = both(releases, (release) => go.importPath(release, ''));
  if (oldPath === newPath)
    reportImport(
      comparison,
      both(releases, (it) => go.packageName(it, '')),
      'Go package name',
    );
}

function compareLayout(
  comparison: Comparison,
  releases: Pair<Release>,
  layout: Layout,
  modules: Set<string>,
): void {
  const roots = both(releases, layout.root);
  reportImport(comparison, roots, layout.label);
  for (const module of modules) {
    const paths = both(releases, (release) => layout.module(release, module));
    const [old, now] = both(eachSide, (index) => paths[index].replace(roots[index], ''));
    if (old !== now) {
      reportImport(
        comparison,
        paths,
        `name of the module \`${module || 'index'}\` in ${languageLabels[layout.language]}`,
      );
    }
  }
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
  const spellings = both(releases, spellingsFor);
  for (const pair of members) {
    const report = (names: Pair<string>, reason: string) =>
      comparison.report(typeSpot(pair[1]), 'name-changed', names, breaking(reason), reason);
    if (pair[0].module !== pair[1].module) {
      report(
        both(pair, ({ module }) => module || 'index'),
        'Now in another module.',
      );
    }
    // The name of a type also tells who uses it, and a form for a new use leaves the old one.
    const sides = (['input', 'output'] as const).filter((side) => {
      const [old, now] = both(eachSide, (index) => {
        const member = pair[index];
        return 'inputs' in member ? 'symbol' : formOnSide(releases[index], member, side);
      });
      return old === now;
    });
    for (const [at, { language }] of spellings[1].entries()) {
      for (const side of sides) {
        const names = both(eachSide, (index) => nameIn(spellings[index][at], pair[index], side));
        if (names[0] !== names[1])
          report(names, `The name in ${languageLabels[language]} changed.`);
      }
    }
  }
}

function nameIn(spelling: Spelling | undefined, member: Member, side: 'input' | 'output'): string {
  return (
    ('inputs' in member ? spelling?.symbolName(member) : spelling?.typeName(member, side)) ?? ''
  );
}
