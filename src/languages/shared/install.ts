import { hasSdks } from '../../ecosystems/index.ts';
import { isPulumisOwn } from '../../ecosystems/pulumi.ts';
import { isProved } from '../../model/knowledge.ts';
import type { LanguageId, Snippet } from '../../model/language.ts';
import { releaseQuestions } from '../../model/questions.ts';
import type { Release } from '../../model/release.ts';
import { isVersion } from '../../model/version.ts';
import type { Spelling } from '../spelling.ts';

/** Quotes each word that a POSIX shell would not take literally. */
export function shellCommand(...words: string[]): Snippet {
  const quote = (word: string) =>
    /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  return { syntax: 'sh', code: words.map(quote).join(' ') };
}

/** A release may be labelled `main`, which no package manager can install. */
export function publishedVersion(release: Release, written?: string): string | undefined {
  return isPublished(release) ? (written ?? release.version) : undefined;
}

const isPublished = releaseQuestions.define('published', ({ version = '' }) => isVersion(version));

/** `name@1.2.3`, or the name alone when the version is not known. */
export function pinned(name: string, separator: string, version: string | undefined): string {
  return version ? name + separator + version : name;
}

/** A parameterized package has no published SDK: Pulumi generates one in the project. */
function localSdkInstall(release: Release): Snippet | undefined {
  const base = release.pulumi?.baseProvider;
  if (!base) return undefined;
  const plugin = pinned(base.name, '@', base.version);
  const { syntax, code } = shellCommand('pulumi', 'package', 'add', plugin, 'PARAMETERS');
  return { syntax, code: `# PARAMETERS are those that this package was generated with.\n${code}` };
}

/** Leaves out the command for a package that may not exist. */
export function withTrueInstall(release: Release, spelling: Spelling): Spelling {
  const isGuess = hasSdks(release) && !showsPackage(release, spelling.language);
  const install = () => localSdkInstall(release) ?? (isGuess ? undefined : spelling.install());
  return { ...spelling, install };
}

function showsPackage(release: Release, language: LanguageId): boolean {
  const { pulumi } = release;
  if (!pulumi) return false;
  // YAML needs only the plugin, and Pulumi finds its own without a server.
  if (language === 'yaml') return pulumi.pluginServer !== undefined || isPulumisOwn(release);
  const names: Partial<Record<LanguageId, string>> = {
    typescript: pulumi.nodejs.packageName,
    python: pulumi.python.packageName,
    go: pulumi.go.importBasePath ?? pulumi.go.modulePath ?? release.repository,
    csharp: pulumi.csharp.rootNamespace,
    java: pulumi.java.basePackage,
  };
  // An SDK knows only its own package.
  if (!isProved('otherLanguages', release))
    return (language === 'typescript' || language === 'python') && names[language] !== undefined;
  if (!pulumi.sdks?.languages.includes(language)) return false;
  // Anyone can publish `pulumi_name`, but the other default names lie in Pulumi's own scopes.
  const hasOwnDefault =
    language === 'python' || (language !== 'go' && pulumi.namespace !== undefined);
  return Boolean(names[language]) || hasOwnDefault || isPulumisOwn(release);
}
