/** The file at a site's root which says that provdoc made the folder, and for which base path. */
export const SITE_MARKER = '.provdoc-site.json';

/** The file at a shard's root which says which shard it is, and lists its files. */
export const SHARD_MANIFEST = '.provdoc-shard.json';
