import type { ReleaseInfo } from '../../document/release-context.ts';
import { lazy } from '../../model/maps.ts';
import { manifestFile, type ProviderFacts } from '../../query/name-rows.ts';
import { sitePaths } from '../../routes/site-routes.ts';
import { type Files, FullText } from './full-text.ts';
import { addGuideTitles } from './guide-titles.ts';
import { nameFiles } from './name-files.ts';
import { collectNames, type Names } from './names.ts';
import { pagefindRecords } from './records.ts';
import { releaseTopics } from './release-topics.ts';
import { type PageTopic, providerIdOf, type Remember, type Topic } from './topic.ts';

/** Of an older release. Every release's count towards the files that a host allows. */
const mostOlderPieces = 150;

interface SearchableProvider {
  /** All that its topics depend on. */
  inputs: unknown;
  latest: ReleaseInfo;
  older: ReleaseInfo[];
  /** Of the latest release's pages, in the order of its routes. */
  topics: () => PageTopic[];
  /** Its guides, its removed symbols and its changes. Within each list, repeated text is left out. */
  otherTopics: () => Promise<Topic[][]>;
}

/** The site's search indexes, by their paths below its base. `guides` are those of no provider. */
export async function searchFiles(
  base: string,
  { guides, providers }: { guides: Topic[]; providers: SearchableProvider[] },
  remember: Remember,
): Promise<Files> {
  const fullText = new FullText(remember);
  fullText.add(pagefindRecords(guides));
  const names: Names[] = [await collectNames(guides)];
  const facts: ProviderFacts[] = [];
  // A site's only provider has changed whenever this is asked, so storing its share would be in vain.
  const rememberShare: Remember = providers.length > 1 ? remember : async (_, make) => make();
  for (const provider of providers) {
    const read = lazy(() => readProvider(provider, base));
    const text = await rememberShare(['text', base, provider.inputs], async () => {
      const { facts, topics } = await read();
      return { facts, records: topics.flatMap(pagefindRecords) };
    });
    facts.push({ ...text.facts, volume: fullText.add(text.records) || undefined });
    if (provider === providers.at(-1)) await fullText.close();
    const collect = async () => collectNames((await read()).topics.flat());
    names.push(await rememberShare(['names', base, provider.inputs], collect));
  }

  const { pieces, manifest } = nameFiles(names, facts);
  return new Map([
    ...below(sitePaths.nameIndex, pieces.set(manifestFile, manifest)),
    ...below(sitePaths.fullTextIndex, await fullText.files()),
  ]);
}

async function readProvider(provider: SearchableProvider, base: string) {
  const { latest, older } = provider;
  const id = providerIdOf(latest, base);
  const pathOf = ({ root }: ReleaseInfo) => root.slice(base.length);
  const ofPages = provider.topics();
  const { name = id, recased = false } = ofPages.find(({ release }) => release)?.release ?? {};
  const facts: ProviderFacts = {
    id,
    name,
    title: latest.title,
    recased,
    latestVersion: latest.version,
    older: older.map((info) => ({ version: info.version, path: pathOf(info) })),
  };
  const own = releaseTopics(ofPages, { provider: id, path: pathOf(latest) });
  const topics = [own, ...(await provider.otherTopics())];
  addGuideTitles(topics.flat());
  return { facts, topics };
}

/**
 * The names of a release that is not the latest, by their paths below the site's base. Only the
 * manifest is its own: the pieces hold no version or address, and lie among the site's.
 */
export async function olderReleaseFiles(base: string, info: ReleaseInfo, ofPages: PageTopic[]) {
  const topics = releaseTopics(ofPages, { provider: providerIdOf(info, base), path: '' });
  const names = await collectNames(topics.filter(({ subject }) => subject.kind !== 'guide'));
  const { pieces, manifest } = nameFiles([names], [], { mostPieces: mostOlderPieces });
  const own = info.root.slice(base.length) + sitePaths.nameIndex + manifestFile;
  return below(sitePaths.nameIndex, pieces).set(own, manifest);
}

function below(folder: string, files: Files): Files {
  return new Map([...files].map(([path, bytes]) => [folder + path, bytes]));
}
