import * as pagefind from 'pagefind';
import type { ComparedReleases } from '../../document/changes/pages.ts';
import type { ReleaseInfo } from '../../document/release-context.ts';
import type { Section } from '../../document/sections.ts';
import type { ProviderFacts } from '../../query/name-rows.ts';
import { pagefindAddition, pagefindScriptFile } from '../../query/pagefind.ts';
import { sitePaths } from '../../routes/site-routes.ts';
import { changeTopics } from './change-topics.ts';
import { NameIndex } from './name-index.ts';
import { pagefindRecords } from './records.ts';
import { type ReleasePlace, releaseTopics, subjectOf } from './release-topics.ts';
import { type PageTopic, providerIdOf, summaryFrom, type Topic } from './topic.ts';

/** With more documents than this, Pagefind puts several in a file. */
const maxFragments = 4000;
/** Of an older release. Every release's count towards the files that a host allows. */
const mostOlderPieces = 150;
/** Pagefind's own interfaces, its worker, and its engine for languages that it does not know. */
const unusedFile = /^pagefind-(?:.*ui|highlight|worker)\.|^wasm\.unknown/;

export interface SearchableGuide {
  title: string;
  href: string;
  /** The folder of its provider, if it has one. */
  segment?: string;
  sections: Section[];
}

/** Each release is opened in its turn, so that only one is in memory. */
interface Searchable {
  guides: SearchableGuide[];
  providers: { latest: SearchableRelease; older: OlderRelease[] }[];
  comparisons: (() => ComparedReleases)[];
}

interface SearchableRelease {
  info: ReleaseInfo;
  /** Of its pages in the order of its routes, or of those at `paths`. */
  topics: (paths?: string[]) => PageTopic[];
}

interface OlderRelease extends SearchableRelease {
  removal?: Removal;
}

/** The pages that a release was the last to have, and the version after it. */
export interface Removal {
  paths: string[];
  version: string;
}

type Files = Map<string, Uint8Array>;

/** The site's search indexes, by their paths below its base. */
export async function searchFiles(base: string, site: Searchable): Promise<Files> {
  const { index } = checked(await pagefind.createIndex({ maxFragments }));
  if (!index) throw new Error('Pagefind made no index.');
  const names = new NameIndex();
  const add = async (topics: Topic[]) => {
    const adding = pagefindRecords(topics).map((record) => index.addHTMLFile(record));
    names.add(topics);
    (await Promise.all(adding)).forEach(checked);
  };
  try {
    const providers: ProviderFacts[] = [];
    for (const { latest, older } of site.providers) {
      const topics = latest.topics();
      const { name = '', recased = false } = topics.find(({ release }) => release)?.release ?? {};
      providers.push({
        id: providerIdOf(latest.info, base),
        name,
        title: latest.info.title,
        recased,
        latestVersion: latest.info.version,
        older: older.map(({ info }) => ({
          version: info.version,
          path: info.root.slice(base.length),
        })),
      });
      await add(releaseTopics(topics, placeOf(latest.info, base)));
      for (const release of older) names.add(removedTopics(release, base));
    }
    for (const open of site.comparisons) await add(changeTopics(open(), base));
    await add(site.guides.map((guide) => guideTopic(guide, base)));

    const fullText = index.getFiles();
    const files = below(sitePaths.nameIndex, names.files(providers));
    for (const { path, content } of checked(await fullText).files) {
      if (unusedFile.test(path)) continue;
      const isScript = path === pagefindScriptFile;
      const bytes = isScript ? Buffer.concat([content, Buffer.from(pagefindAddition)]) : content;
      files.set(sitePaths.fullTextIndex + path, bytes);
    }
    return files;
  } finally {
    // Closing Pagefind would also end another index that this process is making.
    await index.deleteIndex();
  }
}

/** The names of a release that is not the latest, by their paths below the site's base. */
export function olderReleaseFiles(base: string, release: SearchableRelease): Files {
  const { version, root } = release.info;
  const topics = releaseTopics(release.topics(), placeOf(release.info, base));
  const names = new NameIndex();
  names.add(
    topics
      .filter(({ subject }) => subject.kind !== 'guide')
      .map((topic) => ({ ...topic, subject: { ...topic.subject, version } })),
  );
  return below(root.slice(base.length) + sitePaths.nameIndex, names.files([], mostOlderPieces));
}

/** A removed symbol is found by its name, and leads to the last release that had it. */
function removedTopics({ info, topics, removal }: OlderRelease, base: string): Topic[] {
  if (!removal) return [];
  const paths = new Set(removal.paths);
  const facts = { version: info.version, removedIn: removal.version };
  return topics(removal.paths)
    .filter(({ subject }) => subject.token !== undefined && paths.delete(subject.href))
    .map((topic) => ({
      subject: { ...subjectOf(topic, placeOf(info, base)), ...facts },
      members: [],
      sections: [],
    }));
}

function placeOf(info: ReleaseInfo, base: string): ReleasePlace {
  return { provider: providerIdOf(info, base), path: info.root.slice(base.length) };
}

function below(folder: string, files: Files): Files {
  return new Map([...files].map(([path, bytes]) => [folder + path, bytes]));
}

function guideTopic(guide: SearchableGuide, base: string): Topic {
  const sections = guide.sections.filter(({ title, text }) => title || text);
  return {
    subject: {
      kind: 'guide',
      name: guide.title,
      provider: guide.segment ?? '',
      module: '',
      href: guide.href.slice(base.length),
      aliases: guide.href.split('/').slice(-2, -1),
      summary: summaryFrom(sections[0]?.text),
    },
    members: [],
    sections,
  };
}

function checked<Answer extends { errors: string[] }>(answer: Answer): Answer {
  if (answer.errors.length > 0) throw new Error(`Pagefind failed: ${answer.errors.join('; ')}`);
  return answer;
}
