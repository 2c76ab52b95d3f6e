import { join } from 'node:path';
import { startOf } from '../files.ts';
import { filesBelow, filesIn, hasFile } from './tree.ts';

const symbolFolders = [
  ...['resources', 'data-sources', 'r', 'd'],
  ...['ephemeral-resources', 'list-resources', 'actions', 'functions'],
];
const terraformWording = /terraform|opentofu|^(page_title|subcategory):|^(resource|data) "/im;

export function isSymbolFolder(name: string): boolean {
  return symbolFolders.includes(name);
}

/** Covers `.html.md` and `.html.markdown`. */
export function isMarkdown(path: string): boolean {
  return /\.(md|markdown|mdx)$/i.test(path);
}

/** The folder that holds a Terraform provider's pages. Other projects have a `docs/resources` too. */
export function terraformDocsOf(root: string): string | undefined {
  return ['docs', 'website/docs'].find((docs) =>
    symbolFolders.some((name) =>
      filesIn(root, `${docs}/${name}`)
        .filter(isMarkdown)
        .slice(0, 3)
        .some((page) => terraformWording.test(startOf(join(root, page)))),
    ),
  );
}

/** The folder of the pages that a registry shows. An operator's docs are a site of their own. */
export function registryDocsOf(root: string): string | undefined {
  const isPulumi = ['_index.md', 'installation-configuration.md'].some((name) =>
    hasFile(root, `docs/${name}`),
  );
  return terraformDocsOf(root) ?? (isPulumi ? 'docs' : undefined);
}

/** `cdktf/` repeats every page for each of cdktf's languages. */
export function pagesIn(root: string, docs: string): string[] {
  return filesBelow(root, docs, (name) => name !== 'cdktf').filter(isMarkdown);
}
