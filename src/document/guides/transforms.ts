// What is done to an author's Markdown, in a guide and in a template alike.
import { withoutSite } from '../../prose/context.ts';
import type { GuideSource } from '../../prose/guide-source.ts';
import { Placeholders } from '../../prose/source/placeholders.ts';
import { markCallouts } from '../../prose/transforms/callouts.ts';
import { groupCode } from '../../prose/transforms/code-groups.ts';
import { flattenFootnotesAndTasks, wrapTables } from '../../prose/transforms/gfm.ts';
import type { Parsing } from '../../prose/transforms/transform.ts';

/** An author's own page has no placeholders, and no site to resolve references in. */
export function parsingOf(
  { text }: GuideSource,
  warn: (message: string) => void = () => undefined,
): Parsing {
  return {
    markdown: text,
    phrases: new Placeholders('phrase'),
    fences: new Placeholders('fence'),
    context: { ...withoutSite, warn },
  };
}

/** Rewrites the constructs that writers show in a way of their own. */
export function transformForPage({ tree }: GuideSource, parsing: Parsing): void {
  for (const transform of [flattenFootnotesAndTasks, markCallouts, groupCode, wrapTables])
    transform(tree, parsing);
}
