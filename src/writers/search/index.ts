import * as pagefind from 'pagefind';
import { sitePaths } from '../../routes/site-routes.ts';
import type { Files, ReleaseSubject, SearchSubject, SiteInfo } from '../../document/job.ts';
import { ReleaseContext } from '../../document/release-context.ts';
import { changeTopics } from './change-topics.ts';
import { composeDocuments } from './documents.ts';
import { NameIndex } from './name-index.ts';
import type { ProviderFacts } from '../../query/name-rows.ts';
import { shorten } from './plain-text.ts';
import { guideSections } from './prose-sections.ts';
import { ReleaseTopics } from './release-topics.ts';
import type { Topic } from './topic.ts';

/** With more documents than this, Pagefind puts several in a file. */
const maxFragments = 4000;
/** Pagefind's own interfaces, its worker, and its engine for languages that it does not know. */
const unusedFile = /^pagefind-(?:.*ui|highlight|worker)\.|^wasm\.unknown/;

/** The search indexes, by their paths below the site's base. */
export async function buildSearchFiles(subject: SearchSubject, { base }: SiteInfo): Promise<Files> {
  try {
    const { index } = checked(await pagefind.createIndex({ maxFragments }));
    if (!index) throw new Error('Pagefind made no index.');
    const names = new NameIndex();
    const add = async (topics: Topic[]) => {
      const adding = composeDocuments(topics).map((document) => index.addHTMLFile(document));
      names.add(topics);
      (await Promise.all(adding)).forEach(checked);
    };

    const providers: ProviderFacts[] = [];
    const idOf = ({ providerRoot }: ReleaseSubject) => providerRoot.slice(base.length, -1);
    for (const release of subject.releases) {
      // The release's own pages report the faults of its descriptions.
      const view = new ReleaseContext(release, () => undefined);
      const id = idOf(release);
      providers.push({ id, title: release.title, recased: view.release.ecosystem === 'pulumi' });
      await add([...new ReleaseTopics(view, id, base).all()]);
    }
    for (const comparison of subject.comparisons) {
      await add(changeTopics(comparison, idOf(comparison.after), base));
    }
    await add(subject.guides.map((guide) => guideTopic(guide, base)));

    const fullText = index.getFiles();
    const files: Files = new Map();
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

function guideTopic(guide: SearchSubject['guides'][number], base: string): Topic {
  const sections = guideSections(guide.markdown).filter(({ title, text }) => title || text);
  return {
    subject: {
      kind: 'guide',
      name: guide.title,
      provider: '',
      module: '',
      href: guide.href.slice(base.length),
      summary: shorten(sections[0]?.text ?? ''),
    },
    members: [],
    sections,
  };
}

function checked<Answer extends { errors: string[] }>(answer: Answer): Answer {
  if (answer.errors.length > 0) throw new Error(`Pagefind failed: ${answer.errors.join('; ')}`);
  return answer;
}
