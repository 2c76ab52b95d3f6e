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
import { imagePath, type Placed, placePages, relativePath } from './paths.ts';
import { PendingLinks } from './pending-links.ts';
import { serialise } from './serialise.ts';
import { pageGroups, type SitePage } from './site-pages.ts';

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

/** A file whose place, and so whose links, are not known yet. */
interface Draft {
  steps: string[];
  title: string;
  label: string;
  summary: string;
  isAppendix: boolean;
  anchors: FileAnchors;
  imports: Set<string>;
  /** The Markdown of each of its pages. */
  bodies: string[];
}

/**
 * The files of a site, by their paths below the output folder. Only the text of a page is kept, so
 * that one release is in memory at a time. Its links are filled in when all anchors are known.
 */
export function* markdownFiles(
  site: SiteDocuments,
  options: MarkdownOptions,
): Iterable<[path: string, content: string | Uint8Array]> {
  const flavour = flavours[options.flavour];
  const groups = pageGroups(site, options.singleFile ?? false);
  const hrefs = [...site.images.keys(), ...groups.flatMap((group) => group.hrefs)];
  const links = new PendingLinks<Draft>(hrefs);
  const drafts = new Map<string, Draft>();
  for (const group of groups) {
    for (const page of group.pages()) {
      const { steps, scope, title, nodes } = compose(page, options);
      const file = ensure(drafts, steps.join('/'), () => ({
        steps,
        title,
        label: page.label ?? title,
        summary: page.document.summary,
        isAppendix: page.isAppendix ?? false,
        anchors: new FileAnchors(flavour),
        imports: new Set<string>(),
        bodies: [],
      }));
      file.anchors.add(nodes, scope);
      const targets = links.addPage(page.hrefs, { file, scope });
      file.bodies.push(serialise(nodes, targets, flavour, file.imports));
    }
  }

  const { files, folders } = placePages([...drafts.values()], flavour);
  const paths = new Map(files.map(({ page, path }) => [page, path]));
  const images = new Map<string, Uint8Array>();
  for (const placed of files) {
    const { page: file, path } = placed;
    const imports = [...file.imports].map((lines) => `${lines}\n`);
    const urlOf = (there: Draft, id?: string) => {
      if (there === file && id) return `#${id}`;
      const address = (flavour.address ?? relativePath)(paths.get(there) ?? path, path);
      return id ? `${address}#${id}` : address;
    };
    const imageUrlOf = (href: string) => {
      const [copy, content] = [imagePath(path, href), site.images.get(href)];
      if (!content) throw new Error(`${href} has no file`);
      images.set(copy, content);
      return (flavour.imageAddress ?? relativePath)(copy, path);
    };
    const body = links.fill([...imports, ...file.bodies.splice(0)].join('\n'), urlOf, imageUrlOf);
    yield [path, withFrontMatter(frontMatterOf(placed, flavour, options.frontMatter), body)];
  }
  yield* images;

  for (const folder of folders) {
    const [name, content] = flavour.folderFile?.(folder, options.frontMatter) ?? [];
    if (name && content) yield [folder.path + name, content];
  }
}

/** The user's keys win one by one, so that a `sidebar.badge` keeps our `sidebar.order`. */
function frontMatterOf(
  { page, ...entry }: Placed<Draft>,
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
