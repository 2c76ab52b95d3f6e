import { join, posix } from 'node:path';
import type { ReleaseNotes } from '../../model/release.ts';
import { isVersion, nextRelease, normalizeVersion } from '../../model/version.ts';
import { readText } from './files.ts';
import { unlessBad } from './refusals.ts';
import type { Tree } from './tree/index.ts';

const notesFile =
  /^(?:docs\/)?(?:change-?logs?|changes|history|news|release[-_]?notes|releases)(?:[-_./][^/]*)?\.md$/i;

/** For a sparse checkout, which must have each file that `isNotesFile` accepts at the root. */
export const notesPattern = '/[CcHhNnRr][HhIiEe][AaSsWwLl][NnTtSsEe]*';

export function isNotesFile(path: string): boolean {
  return notesFile.test(path);
}

/** What the changelogs in a repository's folder say of each version. "Unreleased" is `next`. */
export function notesOf(tree: Tree, inRepository: string): Map<string, ReleaseNotes> {
  const paths = ['', 'docs'].flatMap((folder) => tree.filesIn(folder));
  const folders = [...tree.folders.keys()].concat(
    [...(tree.folders.get('docs')?.folders.keys() ?? [])].map((name) => `docs/${name}`),
  );
  paths.push(
    ...folders.filter((it) => isNotesFile(`${it}/1.md`)).flatMap((it) => tree.filesIn(it)),
  );
  // Of two entries for a version the later one counts, and the main file has the shortest path.
  const files = paths.filter(isNotesFile).sort((left, right) => right.length - left.length);
  return new Map(
    files.flatMap((path) => {
      const sections = unlessBad(() => splitNotes(path, readText(join(tree.path, path)))) ?? [];
      const file = posix.join(inRepository, path);
      return [...sections].map(([version, markdown]) => [version, { markdown, file }] as const);
    }),
  );
}

/** A changelog has a heading for each version. A file without one may be named after its version. */
export function splitNotes(path: string, text: string): Map<string, string> {
  const lines = text.replace(/^---\n[^]*?\n---\n/, '').split(/\r?\n/);
  const sections = new Map<string, string[]>();
  let open: { depth: number; lines: string[] } | undefined;
  let fence: string | undefined;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const marks = /^\s*(```+|~~~+)[^`]*$/.exec(line)?.[1];
    if (marks && (!fence || marks.startsWith(fence))) fence = fence ? undefined : marks;
    const heading = fence ? undefined : headingAt(line, lines[at + 1]);
    const version = heading && versionIn(heading.title);
    if (heading && version) {
      open = { depth: heading.depth, lines: [] };
      if (!sections.has(version)) sections.set(version, open.lines);
      if (heading.isUnderlined) at++;
    } else if (heading && open && heading.depth < open.depth) open = undefined;
    else open?.lines.push(line);
  }
  const named = /v?\d+\.\d+\.\d+.*$/.exec(posix.basename(path, '.md'))?.[0];
  if (named && isVersion(named) && !sections.has(normalizeVersion(named)))
    sections.set(normalizeVersion(named), lines);

  const definitions = new Map(
    lines.flatMap((line) => {
      const label = definition.exec(line)?.[0];
      return label ? [[label.slice(0, -1).toLowerCase(), line] as const] : [];
    }),
  );
  return new Map(
    [...sections].flatMap(([version, own]) => {
      const body = own.filter((line) => !definition.test(line)).join('\n');
      const labels = new Set(body.toLowerCase().match(/\[[^[\]]+\]/g));
      const links = [...labels].flatMap((label) => definitions.get(label) ?? []);
      return body.trim() ? [[version, [body.trim(), ...links].join('\n\n')] as const] : [];
    }),
  );
}

/** Of a link. They stand at the end of the file, and serve every section. */
const definition = /^\[[^[\]]+\]:/;

function headingAt(line: string, below = '') {
  const [, marks, title = ''] = /^(#{1,6})\s(.*)/.exec(line) ?? [];
  if (marks) return { depth: marks.length, title, isUnderlined: false };
  if (!/^[\w[]/.test(line) || !/^(={3,}|-{3,})\s*$/.test(below)) return undefined;
  return { depth: below.startsWith('=') ? 1 : 2, title: line, isUnderlined: true };
}

/** Only where the title starts with it: "Upgrading from 1.2.0" is part of another release. */
function versionIn(title: string): string | undefined {
  const [word = ''] = title
    .trim()
    .replace(/^(release|version)\s+/i, '')
    .replace(/^[[*`]+/, '')
    .split(/[\s\]*`:(/,]/);
  if (/^unreleased$/i.test(word) || /\(unreleased\)/i.test(title)) return nextRelease;
  return /\d\.\d/.test(word) && isVersion(word) ? normalizeVersion(word) : undefined;
}
