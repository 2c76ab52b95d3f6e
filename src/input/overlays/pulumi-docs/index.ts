import { FAILSAFE_SCHEMA, loadAll } from 'js-yaml';
import { z } from 'zod';
import { compareNames } from '../../../model/order.ts';
import type { Warn } from '../../../model/problem.ts';
import type { Article } from '../../../model/release.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { upperFirst } from '../../../model/text.ts';
import { readDescription } from '../../../prose/sections.ts';
import { pageTextOf } from '../../readers/page-text.ts';
import { addLogo, logoPath, type Overlay } from '../overlay.ts';
import { addSdks } from './sdks.ts';
import { withoutShortcodes } from './shortcodes.ts';

const pagePath = /^docs\/(?:how-to-guides\/)?[^/]+\.md$/;
const overviewPath = 'docs/_index.md';
const setupName = 'installation-configuration';

const frontMatter = z.object({ title: z.string().optional(), meta_desc: z.string().optional() });

/** The pages that a Pulumi provider's repository holds for the registry, and its SDKs. */
export const addPulumiDocs: Overlay = (release, { companions, warn }) => {
  const files = companions.toSorted((left, right) => compareNames(left.path, right.path));
  const articles: Article[] = [];
  for (const file of files.filter(({ path }) => pagePath.test(path))) {
    const page = readPage(file, warn);
    if (page.description === '') continue;
    if (file.path === overviewPath) {
      // The schema's sentence is about the provider, so it stays on the page.
      const own = release.description?.trim() ?? '';
      const text = page.description.includes(own)
        ? page.description
        : `${own}\n\n${page.description}`;
      const { description, sections } = readDescription(text, { kind: 'docs', file: file.path });
      release.description = description;
      release.file = file.path;
      if (sections) release.sections = [...(release.sections ?? []), ...sections];
      if (page.summary) release.summary = page.summary;
    } else if (page.name === setupName) articles.unshift(page);
    else if (page.name !== '_index') articles.push(page);
  }
  if (articles.length > 0) release.articles = articles;

  const logos = files.filter(({ path }) => logoPath.test(path));
  addLogo(release, logos.find(({ path }) => path.startsWith('docs/')) ?? logos[0]);
  addSdks(release, files);
};

function readPage(file: SourceFile, warn: Warn): Article {
  const text = pageTextOf(file.text(), file.label);
  const [head = '', yaml = ''] = /^---[ \t]*\n([^]*?)^---[ \t]*$/my.exec(text) ?? [];
  const { title, meta_desc: summary } = readFrontMatter(yaml, file, warn);
  const description = withoutShortcodes(text.slice(head.length)).trim();
  const name = file.path.replace(/^.*\/|\.md$/g, '');
  const fallback = /^# +(.+)/.exec(description)?.[1] ?? upperFirst(name.replace(/[-_]/g, ' '));
  return {
    name,
    file: file.path,
    title: title || fallback,
    summary: summary?.trim() || undefined,
    description,
  };
}

function readFrontMatter(yaml: string, file: SourceFile, warn: Warn): z.infer<typeof frontMatter> {
  try {
    return frontMatter.parse(loadAll(yaml, { schema: FAILSAFE_SCHEMA })[0] || {});
  } catch {
    warn({
      file: file.label,
      message: 'The front matter cannot be read, so its title and meta_desc are not used.',
      hint: 'Write one "key: value" on each line, and quote text that holds ": ".',
    });
    return {};
  }
}
