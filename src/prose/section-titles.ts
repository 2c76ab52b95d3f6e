/** Matches what to drop from the heading of the examples. The rest is the first one's title. */
export const examplesTitle =
  /^examples?(?: usages?)?(?::?$|(?: [-–—]|:) (?=\S))|^example usages? (?=\S)/i;

export const importTitle = /^import(?:s|ing)?:?$/i;
