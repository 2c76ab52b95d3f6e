import { afterAll } from 'vitest';
import { withUses } from '../../../src/build/used-in.ts';
import { diffReleases } from '../../../src/diff/index.ts';
import { describeProblem } from '../../../src/model/problem.ts';
import type { Release } from '../../../src/model/release.ts';
import { Workspace } from '../../support/provdoc.ts';

const workspace = new Workspace();
afterAll(() => workspace.remove());
let folders = 0;

/** `uses` has `kind path:line`, with a `?` for "may". A file is named where there are several. */
export async function usesIn(before: Release, after: Release, files: Record<string, string>) {
  const folder = String(folders++);
  for (const [name, text] of Object.entries(files)) workspace.write(`${folder}/${name}`, text);
  const warnings: string[] = [];
  const { comparisons, unread, notes } = await withUses(
    [{ provider: 'demo', releases: [before, after], changes: diffReleases(before, after) }],
    ['.'],
    {
      cwd: `${workspace.dir}/${folder}`,
      warn: (problem) => warnings.push(describeProblem(problem)),
      judge: (_, changes) => changes,
    },
  );
  const [{ changes }] = comparisons;
  const uses = changes.flatMap(({ kind, path, uses = [] }) =>
    uses.map(({ file, line, may }) => {
      const place = Object.keys(files).length > 1 ? `${file}:${line}` : line;
      return `${kind} ${path ?? ''}:${place}${may ? '?' : ''}`;
    }),
  );
  return { uses, changes, unread, notes, warnings };
}
