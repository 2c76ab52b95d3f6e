import { posix } from 'node:path';
import { groupBy } from '../../../model/maps.ts';
import type { Article } from '../../../model/release.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { moduleOf } from '../../../model/symbol.ts';
import { markdownOf } from '../../../prose/sections.ts';
import { isReadme } from '../../file-names.ts';
import { addGuides, addOverview, readPageOrWarn } from '../guides/index.ts';
import { stemOf, titleOfName } from '../guides/page.ts';
import type { Overlay } from '../overlay.ts';
import { withoutGeneratedTables } from './readme.ts';

const isReadmeFile = ({ path }: SourceFile) => isReadme(path);

/** A module's READMEs describe it and its submodules. Upgrade notes and examples become guides. */
export const addModuleDocs: Overlay = (release, { companions, manual, warn }) => {
  const cleaned = (file: SourceFile) =>
    isReadmeFile(file) ? { ...file, text: () => withoutGeneratedTables(file.text()) } : file;
  const pagesOf = (files: SourceFile[]) => files.flatMap((it) => readPageOrWarn(cleaned(it), warn));
  addGuides(release, {
    companions,
    manual: manual && { ...manual, files: manual.files.map(cleaned) },
    warn,
  });

  const folders = groupBy(companions, ({ path }) => posix.dirname(path));
  for (const symbol of release.symbols) {
    const [readme] = pagesOf(folders.get(moduleOf(symbol)?.path ?? '')?.filter(isReadmeFile) ?? []);
    if (readme) addOverview(symbol, readme);
  }

  const articles = release.articles ?? [];
  for (const page of pagesOf(folders.get('.')?.filter((it) => !isReadmeFile(it)) ?? [])) {
    const { file, title, description } = page;
    const name = stemOf(file);
    if (!articles.some((it) => it.name === name)) articles.push({ name, file, title, description });
  }
  for (const [folder, files] of folders) {
    const code = files.filter((it) => !isReadmeFile(it));
    if (!/^examples(\/|$)/.test(folder) || code.length === 0) continue;
    articles.push(exampleOf(folder, code, pagesOf(files.filter(isReadmeFile))[0]));
  }
  if (articles.length > 0) release.articles = articles;
};

function exampleOf(name: string, files: SourceFile[], readme?: Partial<Article>): Article {
  const listings = files
    .map((file) => ({ title: posix.basename(file.path), code: file.text().trim() }))
    .filter(({ code }) => code)
    .map(({ title, code }) =>
      markdownOf({
        heading: { depth: 2, title: `\`${title}\`` },
        body: [[{ syntax: 'hcl', code: code.replaceAll('\r\n', '\n') }]],
      }),
    );
  return {
    name,
    // The titles of their READMEs are often all the same.
    title: titleOfName(name.replace(/^examples\//, '')),
    file: readme?.file ?? files[0]?.path,
    folders: ['Examples'],
    description: [readme?.description ?? [], listings].flat().join('\n\n'),
  };
}
