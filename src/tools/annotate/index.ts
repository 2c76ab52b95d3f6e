import type { Warn } from '../../model/problem.ts';
import type { Release, SourceFormat } from '../../model/release.ts';
import { ReleaseRoutes } from '../../routes/release-routes.ts';
import { crdDefinitions } from './crd-definitions.ts';
import { applyEdits, type Edit, editDescription } from './description-edit.ts';
import { type Layout, readWithLayout, wordsAt } from './layout.ts';
import { absoluteUrl, paragraphBreak } from './link.ts';
import { pulumiDefinitions } from './pulumi-definitions.ts';

const definitionFinders = new Map<SourceFormat, typeof pulumiDefinitions>([
  ['pulumi-schema', pulumiDefinitions],
  ['crd', crdDefinitions],
]);

/** A model that was read from the file, and the address of its latest release on the site. */
export interface PublishedRelease {
  release: Release;
  origin: string;
  root: string;
}

export function canAnnotate({ format }: Release): boolean {
  return definitionFinders.has(format);
}

/** The text of a schema with a link at the end of each description, and no other change. */
export function annotateText(
  content: string,
  releases: PublishedRelease[],
  warn: Warn,
): { text: string; links: number } {
  const mark = content.startsWith('\uFEFF') ? '\uFEFF' : '';
  const text = content.slice(mark.length);
  const source = { text, isJson: isJson(text), lineEnd: /\r\n?|\n/.exec(text)?.[0] ?? '\n' };
  const { documents, layoutOf } = readWithLayout(text);

  const edits = new Map<Layout, Edit>();
  const shared: string[] = [];
  for (const { release, origin, root } of releases) {
    const definitions = definitionFinders.get(release.format)?.(
      documents,
      new ReleaseRoutes(release, root),
    );
    for (const { node, href, inherited = '', breakAfter = paragraphBreak } of definitions ?? []) {
      const owner = layoutOf(node);
      if (!owner) continue;
      const entry = owner.description;
      const isFixed = entry && !entry.alias && (!entry.value || entry.value.isShared);
      if (isFixed || edits.has(owner)) {
        shared.push(href);
        continue;
      }
      const description = wordsAt(node, 'description') ?? inherited;
      const url = absoluteUrl(origin, href);
      edits.set(owner, editDescription(source, { owner, description, url, breakAfter }));
    }
  }
  if (shared.length > 0) {
    warn({
      message: `Descriptions that are shared or are not text got no link of their own: ${shared.length}, the first for ${shared[0] ?? ''}.`,
      hint: 'Write each one out in its place, without a YAML alias.',
    });
  }
  return { text: mark + applyEdits(text, [...edits.values()]), links: edits.size };
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
