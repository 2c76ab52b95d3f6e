import { groupBy } from '../../../model/maps.ts';
import { isVersion, nextRelease, normalizeVersion } from '../../../model/version.ts';
import { askGit, cloneAt } from './clone.ts';
import { notesOf } from '../release-notes.ts';
import type { ReleaseFiles } from '../source.ts';
import { versionOfTag } from './tags.ts';

/** Places each checkout among the other releases of its provider, and gives it a date and notes. */
export async function placeCheckouts<Input extends ReleaseFiles>(
  inputs: Input[],
): Promise<Input[]> {
  const replaced = new Map<Input, Input[]>();
  const families = groupBy(inputs, (it) => it.provider ?? it.likelyProvider ?? it.label);
  for (const family of families.values()) {
    for (const input of family) {
      const twin = family.find(({ tag }) => tag?.local && tag.local.path === input.local?.path);
      const root = twin?.tag?.local?.root ?? input.local?.path;
      if (!input.local || !root || !(twin ?? input.checkout === root)) continue;
      const others = family.filter((other) => other !== input);
      replaced.set(input, await place(input, root, others));
    }
  }
  return inputs.flatMap((input) => replaced.get(input) ?? [input]);
}

async function place<Input extends ReleaseFiles>(
  input: Input,
  root: string,
  others: ReleaseFiles[],
): Promise<Input[]> {
  const clone = await cloneAt(root);
  const head = clone && (await askGit(root, 'log', '-1', '--no-show-signature', '--format=%H %cI'));
  const [commit, committed] = head?.split(' ') ?? [];
  const tags =
    (head && (await askGit(root, 'tag', '--no-column', '--points-at')))?.split('\n') ?? [];

  let { version } = input;
  const hasNeighbours = others.some((other) => clone ?? other.version);
  if (hasNeighbours && !input.local?.isLabelled) {
    const isListed = others.some(({ tag }) => tag && tags.includes(tag.name));
    if (isListed && !(await askGit(root, 'status', '--porcelain', '--untracked-files=no')))
      return [];
    // A tag of another series, such as `api/v0.3.0`, is no version of these releases.
    const isOtherSeries = others.some(({ tag }) => tag) && !tags.some(isVersion);
    if (isListed || isOtherSeries || version === undefined) version = nextRelease;
  }
  const own = version && normalizeVersion(version);
  const tag = tags.find((name) => normalizeVersion(versionOfTag(name)) === own);
  const ref = tag ?? commit;
  const tree = input.checkout ? input.tree : undefined;
  const folder = tree && clone && (await askGit(tree.path, 'rev-parse', '--show-prefix'));
  const notes = tree && notesOf(tree, folder ?? '');
  const about = {
    date: tag ? clone?.dates.get(tag) : committed,
    origin: ref ? clone?.originAt(ref) : undefined,
    notes: own && notes?.get(own),
  };
  // The checkout's changelog is newer than that of any tag.
  for (const other of others) {
    const newer = other.version && notes?.get(normalizeVersion(other.version));
    if (newer) other.about = { ...other.about, notes: newer };
  }
  return [{ ...input, version, about }];
}
