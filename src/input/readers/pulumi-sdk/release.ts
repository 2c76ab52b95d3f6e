import { knownAs } from '../../../model/knowledge.ts';
import { leavesOfKind, reachableTypes, typeRefsOf, typesOf } from '../../../model/lookup.ts';
import { gather } from '../../../model/maps.ts';
import type { Warn } from '../../../model/problem.ts';
import { compareNames, inOrder, sortedByName } from '../../../model/order.ts';
import type { Compatibility, PulumiPackage } from '../../../model/pulumi.ts';
import type { Release } from '../../../model/release.ts';

/** What no generated SDK records. */
const unknownToSdks = knownAs('unknown', [
  'json',
  'nestedSecret',
  'providerReplace',
  'typeToken',
  'discriminator',
  'enumName',
  'otherLanguages',
]);

const namesShown = 5;

/**
 * Sorts what a reader found, and warns once about all names that it left unresolved. `known`
 * needs only what this SDK's language adds to the facts that no SDK records. `file` names the SDK.
 */
export function assembleRelease(
  parts: Omit<Release, 'ecosystem'>,
  file: string,
  warn: Warn,
): Release {
  const release: Release = {
    ...parts,
    ecosystem: 'pulumi',
    known: { ...unknownToSdks, ...parts.known },
    configuration: sortedByName(parts.configuration),
    ...inOrder(parts.symbols, parts.types),
  };
  dropSidesOfUsedTypes(release);
  const names = unresolvedNames(release);
  if (names.length > 0) {
    const rest = names.length > namesShown ? ` and ${names.length - namesShown} more` : '';
    warn({
      file,
      message: `These types are not defined in the files given, so they are shown as plain text: ${names.slice(0, namesShown).join(', ')}${rest}.`,
      hint: 'Name the whole SDK, as a package or a folder, to have them documented.',
    });
  }
  return release;
}

/** Language settings for a package, supposing that all of its SDKs share one compatibility mode. */
export function pulumiPackage(compatibility: Compatibility | undefined): PulumiPackage {
  return {
    nodejs: { compatibility },
    python: { compatibility },
    go: {},
    csharp: { compatibility },
    java: {},
  };
}

/** A type's users say more: SDKs declare a setting's type as an output, though people write it. */
function dropSidesOfUsedTypes(release: Release): void {
  const roots = [...typesOf(release.configuration), ...gather(release.symbols, typeRefsOf)];
  for (const type of reachableTypes(release, roots)) if (type.kind === 'object') delete type.sides;
}

function unresolvedNames(release: Release): string[] {
  const names = leavesOfKind(release, 'unresolved').map(({ name }) => name);
  return [...new Set(names)].sort(compareNames);
}
