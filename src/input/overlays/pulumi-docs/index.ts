import { compareNames } from '../../../model/order.ts';
import type { Article } from '../../../model/release.ts';
import { addLogo, logoPath, type Overlay } from '../overlay.ts';
import { addSdks } from './sdks.ts';
import { addOverview } from '../guides/index.ts';
import { readPage, stemOf } from '../guides/page.ts';

const pagePath = /^docs\/(?:how-to-guides\/)?[^/]+\.md$/;
const overviewPath = 'docs/_index.md';
const setupName = 'installation-configuration';

/** The pages that a Pulumi provider's repository holds for the registry, and its SDKs. */
export const addPulumiDocs: Overlay = (release, { companions, warn }) => {
  const files = companions.toSorted((left, right) => compareNames(left.path, right.path));
  const articles: Article[] = [];
  for (const file of files.filter(({ path }) => pagePath.test(path))) {
    const page = readPage(file, warn);
    if (page.description === '') continue;
    const { title, summary, description } = page;
    const article = { name: stemOf(file.path), file: file.path, title, summary, description };
    if (file.path === overviewPath) addOverview(release, page);
    else if (article.name === setupName) articles.unshift(article);
    else if (article.name !== '_index') articles.push(article);
  }
  if (articles.length > 0) release.articles = articles;

  const logos = files.filter(({ path }) => logoPath.test(path));
  addLogo(release, logos.find(({ path }) => path.startsWith('docs/')) ?? logos[0]);
  addSdks(release, files);
};
