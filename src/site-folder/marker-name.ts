/** The file at a site's root which says that provdoc made the folder, and for which base path. */
export const SITE_MARKER = '.provdoc-site.json';
