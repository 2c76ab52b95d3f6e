import type { RootContent } from 'mdast';
import type { SiteDocuments } from '../../document/index.ts';
import type { LanguageId } from '../../model/language.ts';
import { ensure } from '../../model/maps.ts';
import type { JsonValue } from '../../model/property.ts';
import { text } from '../../prose/nodes.ts';
import { FileAnchors } from './anchors.ts';
import { pageNodes } from './blocks.ts';
import type { Flavour, FlavourName, FrontMatter } from './flavour.ts';
import { docusaurus } from './flavours/docusaurus.ts';
import { github } from './flavours/github.ts';
import { hugo } from './flavours/hugo.ts';
import { mkdocs } from './flavours/mkdocs.ts';
import { withFrontMatter } from './flavours/shared.ts';
import { starlight } from './flavours/starlight.ts';
import { heading, paragraphOf } from './nodes.ts';
import { type Placed, placePages, relativePath } from './paths.ts';
import { type LinkedNodes, serialise, type Targets } from './serialise.ts';
import { type SitePage, sitePages } from './site-pages.ts';

export const flavours: Record<FlavourName, Flavour> = {
  markdown: github,
  starlight,
  docusaurus,
  mkdocs,
  hugo,
};

export interface MarkdownOptions {
  flavour: FlavourName;
  /** One file for each provider, with its latest release and its changes. */
  singleFile?: boolean;
  /** Names are spelled in the first. A provider that has none of them keeps its own. */
  languages?: LanguageId[];
  /** Added to that of every page, and wins over ours. */
  frontMatter?: Record<string, JsonValue>;
}

/** What is known of a file before any is written. */
interface PlannedFile {
  steps: string[];
  title: string;
  label: string;
  summary: string;
  isAppendix: boolean;
  anchors: FileAnchors;
  pageCount: number;
}

/**
 * The files of a site, by their paths below the output folder. Pages are made twice, first to learn
 * their anchors, so that only one release is in memory at a time.
 */
export function* markdownFiles(
  site: SiteDocuments,
  options: MarkdownOptions,
): Iterable<[path: string, content: string]> {
  const { singleFile = false } = options;
  const flavour = flavours[options.flavour];
  const planned = new Map<string, PlannedFile>();
  const homes = new Map<string, { file: PlannedFile; scope: string }>();
  for (const page of sitePages(site, singleFile)) {
    const { steps, scope, title, nodes } = compose(page, options);
    const file = ensure(planned, steps.join('/'), () => ({
      steps,
      title,
      label: page.label ?? title,
      summary: page.document.summary,
      isAppendix: page.isAppendix ?? false,
      anchors: new FileAnchors(flavour),
      pageCount: 0,
    }));
    file.anchors.add(nodes, scope);
    file.pageCount += 1;
    for (const href of page.hrefs) homes.set(href, { file, scope });
  }

  const { files, folders } = placePages([...planned.values()], flavour);
  const places = new Map(files.map((placed) => [placed.page, placed]));
  const homeOf = (href: string) => {
    const home = homes.get(href);
    const placed = home && places.get(home.file);
    return home && placed && { placed, scope: home.scope };
  };

  let sections: LinkedNodes[] = [];
  for (const page of sitePages(site, singleFile)) {
    const here = homeOf(page.document.href);
    if (!here) throw new Error(`${page.document.href} has no file`);
    const { placed, scope } = here;
    const targets: Targets = {
      idOf: (anchor) => placed.page.anchors.markOf(scope, anchor),
      urlOf: (href) => {
        const [path = '', anchor = ''] = href.split('#');
        const there = path ? homeOf(path) : here;
        if (!there) return undefined;
        const id = there.placed.page.anchors.targetOf(there.scope, decodeURIComponent(anchor));
        if (there.placed === placed && id) return `#${id}`;
        const address = (flavour.address ?? relativePath)(there.placed.path, placed.path);
        return id ? `${address}#${id}` : address;
      },
    };
    sections.push({ nodes: compose(page, options).nodes, targets });
    if (sections.length < placed.page.pageCount) continue;
    const frontMatter = frontMatterOf(placed, flavour, options.frontMatter);
    yield [placed.path, withFrontMatter(frontMatter, serialise(sections, flavour))];
    sections = [];
  }

  for (const folder of folders) {
    const [name, content] = flavour.folderFile?.(folder, options.frontMatter) ?? [];
    if (name && content) yield [folder.path + name, content];
  }
}

/** The user's keys win one by one, so that a `sidebar.badge` keeps our `sidebar.order`. */
function frontMatterOf(
  { page, ...entry }: Placed<PlannedFile>,
  flavour: Flavour,
  added: FrontMatter = {},
): FrontMatter {
  const ours = flavour.frontMatter?.({ ...page, ...entry }) ?? {};
  const merged = Object.entries(added).map(([key, theirs]): [string, JsonValue | undefined] => {
    const own = ours[key];
    return [key, isObject(own) && isObject(theirs) ? { ...own, ...theirs } : theirs];
  });
  return { ...ours, ...Object.fromEntries(merged) };
}

function isObject(value: JsonValue | undefined): value is Record<string, JsonValue> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A page as the whole of a file or, within `scope`, as a part of its provider's. */
function compose({ document, steps, isAppendix }: SitePage, options: MarkdownOptions) {
  const flavour = flavours[options.flavour];
  const scope = options.singleFile ? steps.slice(1).join('/').toLowerCase() : '';
  const { title, trail, nodes } = pageNodes(document, {
    languages: options.languages,
    rowsAreHeadings: flavour.headingId !== undefined,
    shift: scope ? 1 : 0,
  });
  // A platform with front matter shows the title by itself, and the way to a page that it lists.
  const ownTitle = flavour.frontMatter ? [] : [heading(1, [text(title)])];
  const hasTrail = isAppendix || (!scope && !flavour.frontMatter);
  const opening: RootContent[] = scope ? [heading(2, [text(title)], '')] : ownTitle;
  const fileSteps = options.singleFile ? steps.slice(0, 1) : steps;
  return {
    steps: fileSteps,
    scope,
    title,
    nodes: [...opening, ...paragraphOf(hasTrail ? trail : []), ...nodes],
  };
}
