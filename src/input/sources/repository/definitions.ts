import { join, posix } from 'node:path';
import { groupBy } from '../../../model/maps.ts';
import { compareNames, compareRanks } from '../../../model/order.ts';
import { isYaml } from '../../file-names.ts';
import { resemblesDefinition } from '../../readers/crd/recognise.ts';
import { isDocumentFile } from '../../readers/documents/parse.ts';
import { isRecord } from '../../readers/documents/values.ts';
import { parseYaml } from '../../readers/documents/yaml.ts';
import { readText } from '../files.ts';
import type { Tree } from '../tree/index.ts';
import { isOwnName } from './foreign.ts';
import { unlessBad } from '../refusals.ts';

/** A file that defines kinds. */
interface Copy {
  path: string;
  size: number;
  /** How far from the original its place says it is. */
  distance: number;
  kinds: { id: string; domain: string }[];
}

interface Names {
  group: string;
  plural: string;
}

/** Where Kubebuilder and the Operator SDK generate CRDs. */
const generatedFolders = ['config/crd/bases', 'config/crds/bases'];

/** The places of copies, from the nearest to the original to the farthest. */
const copyPlaces = [
  /(^|\/)(charts?|helm)[^/]*\//i,
  /(^|\/)(bundles?|olm[^/]*)\//i,
  /(^|\/)templates\//,
  /(^|\/)(experimental|nightly|edge)\//i,
  /(^|\/)(examples?|samples?|docs?|documentation|site|website|contrib)\//i,
  /(^|\/)(releases?|archived?|legacy|deprecated|old)\/|\d\.\d+\.\d/i,
];

/** The files with the authoritative copy of each CRD that a project defines. */
export function definitionsOf(tree: Tree, projectName: string): string[] {
  const generated = generatedFolders.flatMap((folder) => tree.filesIn(folder));
  const original = copiesAmong(tree, generated);
  if (original.length > 0) return original.map(({ path }) => path);
  const paths = tree.filesBelow('', isOwnName);
  const [inYaml, others] = [paths.filter(isYaml), paths.filter((path) => !isYaml(path))];
  const chosen = chooseAmong(tree, inYaml, projectName);
  // Beside YAML, JSON is a copy for a tool such as Jsonnet.
  return chosen.length > 0 ? chosen : chooseAmong(tree, others, projectName);
}

function chooseAmong(tree: Tree, paths: string[], projectName: string): string[] {
  // Most projects say in the path where their CRDs are, which spares reading every manifest.
  const likely = paths.filter((path) => /crd/i.test(path));
  const copies = copiesAmong(tree, likely);
  const isEnough = copies.some((copy) => copy.distance === 0 || isNamedAfter(projectName, copy));
  return choose(isEnough ? copies : copiesAmong(tree, paths), projectName);
}

/** The best folder sets the standard. Others that are as good add kinds of the same domains. */
function choose(copies: Copy[], projectName: string): string[] {
  const folders = [...groupBy(copies, ({ path }) => posix.dirname(path)).values()];
  const rankOf = (folder: Copy[]) => [
    folder.some((copy) => isNamedAfter(projectName, copy)) ? 0 : 1,
    Math.min(...folder.map(({ distance }) => distance)),
    -new Set(folder.flatMap(({ kinds }) => kinds.map(({ id }) => id))).size,
    // Of two copies, the smaller has lost its descriptions or some versions.
    -folder.reduce((sum, { size }) => sum + size, 0),
  ];
  const [best, ...others] = folders.sort((left, right) =>
    compareRanks(rankOf(left), rankOf(right)),
  );
  if (!best) return [];
  const distance = Math.min(...best.map((copy) => copy.distance));
  const domains = new Set(best.flatMap(({ kinds }) => kinds.map(({ domain }) => domain)));
  const seen = new Set<string>();
  const chosen: string[] = [];
  for (const copy of [best, ...others].flatMap((folder) => folder.toSorted(bundlesLast))) {
    const fresh = copy.kinds.filter(({ id }) => !seen.has(id));
    const isOwn = best.includes(copy) || fresh.every(({ domain }) => domains.has(domain));
    if (fresh.length === 0 || !isOwn || copy.distance > distance) continue;
    for (const { id } of fresh) seen.add(id);
    chosen.push(copy.path);
  }
  return chosen;
}

/** Bundles that are named after their release come newest first. */
function bundlesLast(left: Copy, right: Copy): number {
  const isBundle = ({ kinds }: Copy) => Number(kinds.length > 1);
  return isBundle(left) - isBundle(right) || compareNames(right.path, left.path);
}

function isNamedAfter(projectName: string, { kinds }: Copy): boolean {
  const words = projectName.toLowerCase().split(/[-_.]/);
  const telling = words.filter(
    (word) => !/^(.?.?|operator|controller|k8s|kubernetes|api)$/.test(word),
  );
  return kinds.some(({ id }) => telling.some((word) => id.toLowerCase().includes(word)));
}

function copiesAmong(tree: Tree, paths: string[]): Copy[] {
  return paths.filter(isDocumentFile).flatMap((path) => {
    const text = readText(join(tree.path, path));
    const kinds = text
      .split(/^---/m)
      .filter((document) => resemblesDefinition(path, document))
      .flatMap((document) => spottedNames(document) ?? parsedNames(document))
      .map(({ group, plural }) => ({ id: `${plural}.${group}`, domain: domainOf(group) }));
    const distance = copyPlaces.findLastIndex((place) => place.test(path)) + 1;
    return kinds.length > 0 ? { path, size: text.length, distance, kinds } : [];
  });
}

/** Judges by the text where it can, as a template does not parse and a bundle is slow to. */
function spottedNames(document: string): Names[] | undefined {
  if (!/^kind: +["']?C(ustom|omposite)ResourceDefinition/m.test(document)) return undefined;
  const group = /^ {2,4}group: +["']?([^\s"',]+)/m.exec(document)?.[1];
  const plural = /^ +(?:names: *\{.*?)?plural: +["']?([\w-]+)/m.exec(document)?.[1];
  return group && plural ? [{ group, plural }] : undefined;
}

function parsedNames(document: string): Names[] {
  return unlessBad(() => parseYaml(document, ''))?.flatMap(namesIn) ?? [];
}

/** A patch names neither group nor plural. */
function namesIn(object: unknown): Names[] {
  if (!isRecord(object)) return [];
  const { items, spec } = object;
  if (Array.isArray(items)) return items.flatMap(namesIn);
  if (!isRecord(spec) || !isRecord(spec.names)) return [];
  const [group, plural] = [spec.group, spec.names.plural];
  return typeof group === 'string' && typeof plural === 'string' ? [{ group, plural }] : [];
}

/** Many projects share `k8s.io`. */
function domainOf(group: string): string {
  return group
    .split('.')
    .slice(group.endsWith('k8s.io') ? -3 : -2)
    .join('.');
}
