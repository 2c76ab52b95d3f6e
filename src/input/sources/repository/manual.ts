import { join, posix } from 'node:path';
import { isMarkdown, isPicture } from '../../file-names.ts';
import { readText } from '../files.ts';
import type { Tree } from '../tree/index.ts';
import { isOwnName } from './foreign.ts';

/** A project's own pages, with what they may show or include. */
export interface Manual<File> {
  /** Of the pages, from the root of the repository. */
  folder: string;
  files: File[];
}

/** Where a project keeps the settings of its site. */
const siteFolders = ['', 'docs', 'doc', 'website', 'site', 'hack/api-docs', 'hack/docs'];
const siteSettings = /(^|\/)(mkdocs\.ya?ml|(hugo|config)\.(toml|ya?ml)|docusaurus\.config\.\w+)$/;
const snippet = /\.(ya?ml|json|toml|txt|sh|hcl|tf|go|py)$/;
const readme = /^readme\.md$/i;

/** Whether a file of an archive may belong to a manual. */
export function isManualFile(path: string): boolean {
  const isInSite = /(^|\/)(docs?|website|site|content)\//.test(path);
  return isMarkdown(path) || siteSettings.test(path) || (isInSite && snippet.test(path));
}

/** The pages are in `otherwise`, unless the project has a site or a `docs/`. */
export function manualOf(tree: Tree, otherwise = 'docs'): Manual<string> {
  const settings = siteFolders
    .flatMap((it) => tree.filesIn(it))
    .filter((it) => siteSettings.test(it));
  const hasPages = (folder: string) => tree.filesBelow(folder, isOwnName).some(isMarkdown);
  const site = settings
    .flatMap((file) => pageFoldersOf(tree, file).map((folder) => ({ file, folder })))
    .find(({ folder }) => hasPages(folder));
  const inner = ['docs/src', 'docs/book/src', 'docs/content', 'docs/docs'];
  const usual = [...(tree.hasFile('docs/index.md') ? [] : inner), 'docs', 'doc'];
  const folder = site?.folder ?? usual.find(hasPages) ?? otherwise;
  const own = tree.filesBelow(folder, (name) => isOwnName(name) || name.startsWith('_'));
  const pictureFolders = [folder.split('/')[0] ?? '', 'static', 'assets', 'images', 'img', 'logo'];
  const nearby = [
    ...tree.filesIn(''),
    ...pictureFolders.flatMap((it) => tree.filesBelow(it, isNoTheme)),
  ];
  const files = [
    ...own.filter((path) => isMarkdown(path) || snippet.test(path)),
    ...nearby.filter((path) => isPicture(path) || readme.test(path)),
    ...(site ? [site.file] : []),
  ];
  return { folder, files: [...new Set(files)] };
}

function isNoTheme(name: string): boolean {
  return name !== 'themes';
}

function pageFoldersOf(tree: Tree, settings: string): string[] {
  const name = posix.basename(settings);
  const mkdocsFolder = () =>
    /^docs_dir: *["']?([^\s"'#]+)/m.exec(readText(join(tree.path, settings)))?.[1] ?? 'docs';
  const folders = name.startsWith('mkdocs')
    ? [mkdocsFolder()]
    : name.startsWith('docusaurus')
      ? ['docs']
      : ['content/en/docs', 'content/docs', 'content/en', 'content'];
  return folders.map((it) => posix.join(posix.dirname(settings), it, '.').replace(/^\.$/, ''));
}
