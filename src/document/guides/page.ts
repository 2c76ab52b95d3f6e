import type { LanguageId, Spelled } from '../../model/language.ts';
import { firstStepsOf, followSteps } from '../../query/property-path.ts';
import { Claims, toAnchorPart } from '../../routes/names.ts';
import { createNode, growTrees } from '../../routes/property-tree.ts';
import type { Block, Document, ProviderListing, Row } from '../blocks.ts';
import { PageContext } from '../page-context.ts';
import type { ReleaseContext } from '../release-context.ts';
import { listBlocks, rowsOf } from '../rows/index.ts';
import type { Inline } from '../text.ts';
import type { Guide, NamedTarget } from './guide.ts';

/** All of a guide's page but its author's MDX. */
export function guideDocument(guide: Guide, provider?: ProviderListing): Document {
  const { title, description, href, languages } = guide;
  const above = provider ? [{ text: provider.title, href: provider.href }] : [];
  return {
    href,
    titles: [title, ...above.map(({ text }) => text)],
    heading: title,
    summary: description,
    languages,
    trail: [...above, { text: title, href }],
    lead: [{ kind: 'meta', label: 'Guide' }],
    blocks: [],
  };
}

/** What each `<Properties>` of a guide shows. `latest` has the releases, by provider folder. */
export function guideTables(
  guide: Pick<Guide, 'tables'>,
  latest: Map<string, ReleaseContext>,
): Block[][] {
  const anchors = Claims.ofAnchors();
  return guide.tables.map((target) => tableOf(latest.get(target.segment), target, anchors));
}

function tableOf(
  context: ReleaseContext | undefined,
  target: NamedTarget,
  anchors: Claims,
): Block[] {
  const { kind, token, path, list } = target;
  const route = context?.routes.pages.find(
    (page) => page.kind === 'symbol' && page.symbol.kind === kind && page.symbol.token === token,
  );
  if (!context || route?.kind !== 'symbol') throw new Error(`${token} has no page`);
  const { release } = context;
  const page = new PageContext(context, route);

  // A guide may hold several tables, so anchors gain the symbol's name.
  const adopt = (row: Row, isOpen?: boolean): Row => ({
    ...row,
    anchor: anchors.claim(`${toAnchorPart(route.symbol.name)}.${row.anchor}`),
    branches: row.branches.map((branch) => {
      if (branch.elsewhere && !branch.foldedAnchors) return branch;
      // A guide asks for a table by name, so it gets the rows of core types too.
      const rows = branch.rows().map((child) => adopt(child));
      const unfolded = { ...branch, elsewhere: undefined, foldedAnchors: undefined };
      return { ...unfolded, isOpen: isOpen ?? branch.isOpen, rows: () => rows };
    }),
  });

  const step = followSteps(release, firstStepsOf(release, route.symbol), path).at(-1);
  if (step) {
    const nodes = [createNode(release, step.property, path.map(toAnchorPart).join('.'))];
    growTrees(release, nodes, Claims.ofAnchors());
    // A single row is there for what is nested in it.
    const rows = rowsOf(page, nodes, step.site).map((row) => adopt(row, true));
    return [{ kind: 'rows', rows, isTree: true }];
  }
  const onOwnPage = (item: Inline) =>
    typeof item === 'string' ? item : { ...item, href: page.href + (item.href ?? '') };
  return listBlocks(page, list).map((block) => {
    if (block.kind === 'rows') return { ...block, rows: block.rows.map((row) => adopt(row)) };
    if (block.kind !== 'repeats') return block;
    const groups = block.groups.map((group) => ({ ...group, parts: group.parts.map(onOwnPage) }));
    return { ...block, groups };
  });
}

/** A name's first spelling stands in for the languages that the guide offers and it lacks. */
export function standingIn([first, ...others]: Spelled, offered: LanguageId[]): Spelled {
  if (!first) return [];
  const own = [first, ...others].flatMap(({ languages }) => languages);
  const lacking = offered.filter((language) => !own.includes(language));
  return [{ ...first, languages: [...first.languages, ...lacking] }, ...others];
}
