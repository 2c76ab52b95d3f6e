// `hide` and `languages` are applied here, to the models, so that no later stage knows of them.
import type { CatalogProvider, CatalogRelease } from '../../input/catalog.ts';
import type { Settings } from '../../input/config/settings.ts';
import { spellingsFor } from '../../languages/index.ts';
import type { LanguageId } from '../../model/language.ts';
import { InputError, type Problem } from '../../model/problem.ts';
import { didYouMean } from '../../model/suggest.ts';
import { coveredBy } from '../../query/pattern.ts';
import { resolveName } from '../../query/resolve.ts';
import type { Cache } from '../cache/index.ts';
import { filesOfModel, loadModel, storeModel } from '../cache/models.ts';
import { hide } from './hide.ts';
import { inLanguages } from './languages.ts';

/** A name that hides nothing is an error, since a typo would publish what was to be hidden. */
export function narrowProviders(
  providers: CatalogProvider[],
  { providers: configured, workDir }: Settings,
  cache: Cache,
  languageFlag?: LanguageId[],
): CatalogProvider[] {
  const problems: Problem[] = configured.flatMap(({ name, hide: [first] }) => {
    const known = providers.map((provider) => provider.name);
    if (!first || known.includes(name)) return [];
    const message = `No provider is named "${name}", so nothing is hidden.`;
    return { ...first.origin, message, hint: didYouMean(name, known) };
  });
  const narrowed = providers.map((provider) => {
    const own = configured.find((it) => it.name === provider.name);
    const [entries, languages] = [own?.hide ?? [], languageFlag ?? own?.languages];
    if (entries.length === 0 && !languages) return provider;
    const names = entries.map(({ name }) => name);
    const results = provider.releases.map((release) => ({
      release,
      ...cache.remember(
        ['narrowed', release.digest, names, languages],
        () => narrowRelease(release, names, languages, workDir),
        filesOfModel,
      ),
    }));
    for (const { name, origin } of entries) {
      if (results.some(({ matched }) => matched.includes(name))) continue;
      const message = `"${name}" matches nothing in any release of "${provider.name}".`;
      problems.push({ ...origin, message, hint: hintFor(name, provider.latest) });
    }
    const offered = [...new Set(results.flatMap((result) => result.offered))];
    if (own?.languages?.every((language) => !offered.includes(language))) {
      problems.push({
        place: `providers.${provider.name}.languages`,
        message: `This provider is not written in ${own.languages.join(' or ')}.`,
        hint: `Choose from ${offered.join(', ')}.`,
      });
    }
    const releases = results.map(({ release, modelFile, digest }) => ({
      ...release,
      modelFile,
      digest,
    }));
    const latest = releases[provider.releases.indexOf(provider.latest)] as CatalogRelease;
    const wholeModelFile = entries.length > 0 ? provider.latest.modelFile : undefined;
    return { ...provider, releases, latest, wholeModelFile };
  });
  if (problems.length > 0) throw new InputError(problems);
  return narrowed;
}

function narrowRelease(
  stored: CatalogRelease,
  names: string[],
  languages: LanguageId[] | undefined,
  workDir: string,
) {
  let model = structuredClone(loadModel(stored));
  const offered = spellingsFor(model).map(({ language }) => language);
  const covered = names.map((name) => coveredBy(model, name));
  const matched = names.filter((_, at) => covered[at]?.length);
  if (matched.length > 0) model = hide(model, covered.flat());
  if (languages) model = inLanguages(model, languages);
  return { ...storeModel(workDir, model), matched, offered };
}

function hintFor(name: string, latest: CatalogRelease): string {
  const found = resolveName([{ provider: latest.provider, release: loadModel(latest) }], name);
  const [nearest] = 'names' in found ? found.names : [];
  return nearest ? `Did you mean "${nearest}"?` : 'Name it as for "provdoc explain".';
}
