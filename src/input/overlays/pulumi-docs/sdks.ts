import type { LanguageId } from '../../../model/language.ts';
import type { Release } from '../../../model/release.ts';
import type { SourceFile } from '../../../model/source-file.ts';

const sdkPaths: [LanguageId, RegExp][] = [
  ['typescript', /^sdk\/nodejs\//],
  ['python', /^sdk\/python\//],
  ['go', /^sdk\/go(\/|\.mod$)/],
  ['csharp', /^sdk\/dotnet\//],
  ['java', /^sdk\/java\//],
];

/** The SDKs that a repository holds overrule its schema, whose settings often come from a template. */
export function addSdks({ pulumi }: Release, companions: SourceFile[]): void {
  const held = sdkPaths.flatMap(([language, form]) =>
    companions.some(({ path }) => form.test(path)) ? language : [],
  );
  if (!pulumi || held.length === 0) return;
  // Go installs from the repository, so its SDK is there even where the others are built to publish.
  const holdsAll = held.some((language) => language !== 'go');
  if (holdsAll) pulumi.sdks = { languages: held, isComplete: true };
  else if (pulumi.sdks) pulumi.sdks.languages = [...new Set([...pulumi.sdks.languages, ...held])];
}
