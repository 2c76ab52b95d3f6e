import { diffReleases } from '../../../../src/diff/index.ts';
import { pulumiRelease } from '../../../support/releases.ts';
import type { DiffJudge, Outcome } from '../judge.ts';
import { edited } from './edits.ts';
import { generatorVersion, type Sdk, startGenerator } from './generator.ts';
import { misnamed } from './names.ts';
import { anySchema, Dice, type Schema } from './schemas.ts';
import { typescriptCalls } from './typescript-calls.ts';
import { type Compile, typescriptCompiler } from './typescript-compiler.ts';

/** Pairs share their old schema, whose SDKs and calls are then made once. */
const familySize = 10;

export const pulumiJudge: DiffJudge = {
  tool: `Pulumi ${generatorVersion}, go/types and tsc`,
  quickPairs: 200,
  async run({ pairs, seed, toolsDir }) {
    const [generator, compile] = await Promise.all([
      startGenerator(toolsDir),
      typescriptCompiler(toolsDir),
    ]);
    const dice = new Dice(seed);
    const outcome: Outcome = { pairs: 0, breaks: 0, missed: [], falseAlarms: [] };
    let refused = 0;
    try {
      while (outcome.pairs < pairs) {
        const old = anySchema(dice);
        const news = Array.from({ length: Math.min(familySize, pairs - outcome.pairs) }, () =>
          edited(old, dice),
        );
        const before = outcome.pairs;
        judgeFamily(old, news, await generator.generate(old, news), compile, outcome);
        refused += news.length - (outcome.pairs - before);
        if (refused > pairs + 100) throw new Error('Pulumi refuses most of the generated schemas.');
      }
    } finally {
      await generator.close();
    }
    console.log(
      `pulumi: ${refused} pairs were replaced, as a schema of theirs gave no working SDK.`,
    );
    return outcome;
  },
};

function judgeFamily(
  old: Schema,
  news: Schema[],
  [oldSdk, ...sdks]: Sdk[],
  compile: Compile,
  outcome: Outcome,
): void {
  if (!oldSdk?.nodejs) return;
  const release = pulumiRelease(old);
  // Where the Go calls break, TypeScript need not be asked.
  const asked = [oldSdk, ...sdks].filter((sdk) => sdk.nodejs);
  const errors = compile(
    typescriptCalls(release),
    asked.map(({ nodejs = {} }) => nodejs),
  );
  const wrong = [
    ...misnamed(release, oldSdk),
    ...(errors[0] ? [`Calls by our names fail: ${errors[0]}`] : []),
  ];
  if (wrong.length > 0) outcome.missed.push(`${wrong.join('\n')}\n${JSON.stringify(old)}`);

  for (const [index, now] of news.entries()) {
    const sdk = sdks[index];
    if (!sdk || sdk.refusal) continue;
    const error = sdk.goError ?? errors[asked.indexOf(sdk)];
    const alarms = diffReleases(release, pulumiRelease(now)).filter(
      (it) => it.severity === 'breaking',
    );
    const pair = `\nold: ${JSON.stringify(old)}\nnew: ${JSON.stringify(now)}`;
    outcome.pairs++;
    if (error) outcome.breaks++;
    if (error && alarms.length === 0) outcome.missed.push(error + pair);
    if (!error && alarms.length > 0)
      outcome.falseAlarms.push(alarms.map(({ reason }) => reason).join(' ') + pair);
  }
}
