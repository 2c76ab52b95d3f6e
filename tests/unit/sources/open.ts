import { join } from 'node:path';
import { describeProblem, type Problem } from '../../../src/model/problem.ts';
import { withSourceContext } from '../../../src/input/sources/context.ts';
import { openSource } from '../../../src/input/sources/index.ts';
import type { GitSelection } from '../../../src/input/sources/source.ts';

/** What a source holds, with `root` as the working directory. */
export function open(root: string, source: string, git?: GitSelection) {
  const warnings: string[] = [];
  const options = {
    workDir: join(root, '.provdoc'),
    isCandidateFile: (path: string) => /\.(json|py)$|(^|\/)Chart\.yaml$/.test(path),
    warn: (problem: Problem) => warnings.push(describeProblem(problem)),
    onDownload: () => undefined,
  };
  return withSourceContext(options, async (context) => {
    const releases = await openSource({ source, relativeTo: root, git }, context);
    const files = releases.flatMap((release) => release.files);
    return {
      layout: releases.map(
        ({ provider = '', version = '', files }) =>
          `${provider}@${version} ${files.map(({ path }) => path).join(' ')}`,
      ),
      likelyVersions: releases.map(({ likelyVersion }) => likelyVersion),
      labels: files.map(({ label }) => label),
      texts: files.map((file) => file.text()),
      warnings,
    };
  });
}
