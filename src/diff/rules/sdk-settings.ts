import { holdsUnion, propertiesOfType, typeRefsOf, typesOf } from '../../model/lookup.ts';
import { both } from '../../model/pair.ts';
import type { PulumiPackage } from '../../model/pulumi.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { Comparison } from '../comparison.ts';
import type { Spot } from '../spot.ts';
import { breaking, compatible, type Verdict } from '../verdict.ts';

interface Setting {
  /** Its effective value. */
  read: (settings: PulumiPackage) => string;
  /** Gives nothing where the old release has nothing that the setting concerns. */
  judge: (value: string, before: Release) => Verdict | undefined;
}

/** The language settings that change an SDK in another way than by its import paths and names. */
const settings: Setting[] = [
  {
    read: ({ nodejs }) => (nodejs.disableUnionOutputTypes ? 'no unions' : 'unions'),
    judge: (_, before) =>
      hasUnion(before)
        ? breaking('Outputs that are unions have other types in TypeScript.')
        : undefined,
  },
  {
    read: ({ python }) => (python.inputClassesOnly ? 'classes' : 'classes and dictionaries'),
    judge: (value) =>
      value === 'classes'
        ? breaking('Python no longer has types for inputs that are written as dictionaries.')
        : compatible('Python now has types for inputs that are written as dictionaries.'),
  },
  {
    read: ({ go }) => `generics: ${go.generics || 'none'}`,
    judge: (value, { pulumi }) =>
      value.endsWith('side-by-side') && pulumi?.go.generics !== 'generics-only'
        ? compatible('Go now also has a generic SDK.')
        : breaking('Go has generic types in other packages than before, so programs must change.'),
  },
  {
    read: ({ go }) => (go.disableObjectDefaults ? 'no object defaults' : 'object defaults'),
    judge: (_, { types }) =>
      types.flatMap(propertiesOfType).some((it) => it.default !== undefined || it.environment)
        ? breaking('Go starts or stops filling in the defaults of objects.')
        : undefined,
  },
  goPart('output forms of functions', (go) => !go.disableFunctionOutputVersions, 'function'),
  goPart('lists and maps of resources', (go) => go.generateResourceContainerTypes, 'resource'),
  goPart('input types for outputs', (go) => go.generateExtraInputTypes),
];

/** Declarations that a setting adds to the Go SDK, for the symbols of a kind or for any. */
function goPart(
  part: string,
  isOn: (go: PulumiPackage['go']) => boolean | undefined,
  kind?: ApiSymbol['kind'],
): Setting {
  return {
    read: ({ go }) => (isOn(go) ? part : `no ${part}`),
    judge(value, { symbols }) {
      if (kind && !symbols.some((symbol) => symbol.kind === kind)) return undefined;
      return value === part
        ? compatible(`Go now has ${part}.`)
        : breaking(`Go no longer has ${part}, so code that uses them fails.`);
    },
  };
}

export function compareSdkSettings(comparison: Comparison, spot: Spot): void {
  const { releases } = comparison;
  if (!comparison.knows('otherLanguages')) return;
  for (const { read, judge } of settings) {
    const [before, after] = both(releases, (it) => it.pulumi && read(it.pulumi));
    const verdict = before && after && before !== after && judge(after, releases[0]);
    if (verdict) comparison.report(spot, 'metadata-changed', [before, after], verdict, after);
  }
}

function hasUnion({ symbols, types }: Release): boolean {
  const members = typesOf(types.flatMap(propertiesOfType));
  return [...symbols.flatMap(typeRefsOf), ...members].some(holdsUnion);
}
