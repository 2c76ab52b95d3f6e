import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSource } from '../../src/input/read-sources.ts';
import { doubtAbout } from '../../src/examples/doubts.ts';
import { exampleOf, variantsOf } from '../../src/examples/index.ts';
import { spellingsFor } from '../../src/languages/index.ts';
import type { Judge, Sample, Target } from './judge.ts';
import { toolsDir } from './tools.ts';

const sizes = ['required', 'minimal', 'variant', 'full'] as const;

export interface Verdict {
  counts: Record<(typeof sizes)[number], { passed: number; failed: number }>;
  complaints: string[];
  /** Why the run as a whole fails, if it does. */
  faults: string[];
}

/** Has a judge check a provider's examples, and one that is wrong on purpose. */
export async function verify(
  judge: Judge,
  target: Target<unknown>,
  maxSymbols: number,
): Promise<Verdict> {
  mkdirSync(toolsDir, { recursive: true });
  await target.prepare?.(toolsDir);
  const quiet = { progress() {}, warn() {} };
  const [{ model: release }] = await readSource(target.source, quiet, { cwd: toolsDir });
  const spelling = spellingsFor(release).find(({ language }) => language === judge.language);
  if (!spelling) throw new Error(`${target.name} is not shown in ${judge.language}`);

  const symbols = release.symbols.filter(
    ({ name, languages }) =>
      (languages?.includes(judge.language) ?? true) && (target.symbols?.includes(name) ?? true),
  );
  const absent = target.symbols?.find((name) => !symbols.some((symbol) => symbol.name === name));
  if (absent) throw new Error(`${target.name} has no ${absent}`);
  const stride = Math.max(1, Math.ceil(symbols.length / maxSymbols));
  const samples = symbols
    .filter((_, at) => at % stride === 0)
    .flatMap((symbol) => {
      const minimal = exampleOf(release, symbol, 'minimal');
      const variants = variantsOf(release, minimal).slice(0, maxSymbols);
      const examples = {
        required: [exampleOf(release, symbol, 'required')],
        minimal: [minimal],
        variant: variants,
        full: [exampleOf(release, symbol, 'full')],
      };
      return sizes.flatMap((size) => examples[size].map((example) => ({ example, size })));
    })
    .filter(({ example }) => !doubtAbout(release, example))
    .map(({ example, size }, at) => {
      const { symbol, variant } = example;
      const name = `${symbol.token} ${size === 'variant' ? variant : size}`;
      return { id: `${size}${at}`, symbol, code: spelling.example(example).code, size, name };
    });

  const [longest] = samples
    .filter(({ size }) => size === 'minimal')
    .sort((a, b) => b.code.length - a.code.length);
  const spoiled: Sample = { ...longest, id: 'spoiled', code: judge.spoil(longest) };
  const scratchDir = mkdtempSync(join(tmpdir(), 'provdoc-judge-'));
  const failures = await judge
    .run({ target, release, samples: [...samples, spoiled], toolsDir, scratchDir })
    .finally(() => rmSync(scratchDir, { recursive: true, force: true }));

  const verdict: Verdict = {
    counts: {
      required: { passed: 0, failed: 0 },
      minimal: { passed: 0, failed: 0 },
      variant: { passed: 0, failed: 0 },
      full: { passed: 0, failed: 0 },
    },
    complaints: [],
    faults: failures.has(spoiled.id) ? [] : ['A deliberately wrong example passed.'],
  };
  for (const { id, name, size } of samples) {
    const complaint = failures.get(id);
    verdict.counts[size][complaint === undefined ? 'passed' : 'failed']++;
    if (complaint !== undefined) verdict.complaints.push(`${name}: ${complaint}`);
  }
  for (const size of sizes) {
    const { passed, failed } = verdict.counts[size];
    const share = size === 'full' ? (target.minFullShare ?? 1) : 1;
    if (passed < share * (passed + failed))
      verdict.faults.push(`${failed} ${size} examples failed.`);
  }
  return verdict;
}
