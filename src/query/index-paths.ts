/** The folders of the search indexes, below the site's base or a release. */
export const indexPaths = { fullTextIndex: 'pagefind/', nameIndex: 'search/names/' } as const;
