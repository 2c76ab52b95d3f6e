import * as pagefind from 'pagefind';
import type { ComparedReleases } from '../../document/changes/pages.ts';
import type { ReleaseContext, ReleaseInfo } from '../../document/release-context.ts';
import type { Section } from '../../document/sections.ts';
import { traitsOf } from '../../model/traits.ts';
import type { ProviderFacts } from '../../query/name-rows.ts';
import { sitePaths } from '../../routes/site-routes.ts';
import { changeTopics } from './change-topics.ts';
import { NameIndex } from './name-index.ts';
import { pagefindRecords } from './records.ts';
import { ReleaseTopics } from './release-topics.ts';
import { summaryFrom, type Topic } from './topic.ts';

/** With more documents than this, Pagefind puts several in a file. */
const maxFragments = 4000;
/** Pagefind's own interfaces, its worker, and its engine for languages that it does not know. */
const unusedFile = /^pagefind-(?:.*ui|highlight|worker)\.|^wasm\.unknown/;

export interface SearchableGuide {
  title: string;
  href: string;
  sections: Section[];
}

/** Each is opened in its turn, so that only one model is in memory. */
interface Searchable {
  guides: SearchableGuide[];
  releases: (() => ReleaseContext)[];
  comparisons: (() => ComparedReleases)[];
}

/** The search indexes, by their paths below the site's base. */
export async function searchFiles(
  base: string,
  site: Searchable,
): Promise<Map<string, Uint8Array>> {
  try {
    const { index } = checked(await pagefind.createIndex({ maxFragments }));
    if (!index) throw new Error('Pagefind made no index.');
    const names = new NameIndex();
    const add = async (topics: Topic[]) => {
      const adding = pagefindRecords(topics).map((record) => index.addHTMLFile(record));
      names.add(topics);
      (await Promise.all(adding)).forEach(checked);
    };

    const providers: ProviderFacts[] = [];
    const idOf = ({ providerRoot }: ReleaseInfo) => providerRoot.slice(base.length, -1);
    for (const open of site.releases) {
      const context = open();
      const id = idOf(context.info);
      providers.push({
        id,
        title: context.info.title,
        recased: traitsOf(context.release).recasesNames,
      });
      await add([...new ReleaseTopics(context, id, base).all()]);
    }
    for (const open of site.comparisons) {
      const comparison = open();
      await add(changeTopics(comparison, idOf(comparison.after.info), base));
    }
    await add(site.guides.map((guide) => guideTopic(guide, base)));

    const fullText = index.getFiles();
    const files = new Map<string, Uint8Array>();
    for (const [path, bytes] of names.files(providers))
      files.set(sitePaths.nameIndex + path, bytes);
    for (const { path, content } of checked(await fullText).files) {
      if (!unusedFile.test(path)) files.set(sitePaths.fullTextIndex + path, content);
    }
    return files;
  } finally {
    await pagefind.close();
  }
}

function guideTopic(guide: SearchableGuide, base: string): Topic {
  const sections = guide.sections.filter(({ title, text }) => title || text);
  return {
    subject: {
      kind: 'guide',
      name: guide.title,
      provider: '',
      module: '',
      href: guide.href.slice(base.length),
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
