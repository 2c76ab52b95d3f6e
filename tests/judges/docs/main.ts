import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Argument, Command } from 'commander';
import { diff, read } from '../../../src/index.ts';
import { toolsDir } from '../tools.ts';
import { judgeExamples } from './examples.ts';
import { judgeFields } from './fields.ts';
import { checkedOut, fromCorpus, type ProviderRelease, providers } from './providers.ts';
import { isKnownToTofu } from './schema.ts';
import { judgeVerdicts } from './verdicts.ts';

type Judged = ProviderRelease & { schema: string };

/** Of the fields shown, the share that provdoc may misplace or invent. */
const maxStrayShare = 0.01;

const command = new Command('npm run verify:docs --')
  .description('Have real Terraform providers judge what provdoc makes of their docs alone.')
  .addArgument(new Argument('[providers...]', 'default: all').choices(Object.keys(providers)))
  .option(
    '--checkouts <folder>',
    'holds NAME/VERSION/repo; what it lacks is cloned',
    join(toolsDir, 'checkouts'),
  )
  .option('--quick', "the corpus's tls and vault instead")
  .option('--unfound', "also list the schema's fields that are not shown")
  .parse();
const options = command.opts<{ checkouts: string; quick?: true; unfound?: true }>();
const names = command.args.length > 0 ? command.args : Object.keys(providers);

const total = { shown: 0, ours: 0, docs: 0, inSchema: 0, found: 0, examples: 0, wrong: 0 };
const verdicts = { sure: 0, contradictions: 0 };

const scratchDir = mkdtempSync(join(tmpdir(), 'provdoc-judge-'));
try {
  const histories = options.quick
    ? await fromCorpus()
    : await Promise.all(names.map((name) => checkedOut(name, resolve(options.checkouts))));
  for (const history of histories) {
    const judged: Judged[] = [];
    for (const release of history) judged.push(await reportRelease(release));
    if (judged.length > 1) await reportPair(judged[0], judged[1]);
    else console.log(`${judged[0].name}: one release, so no verdicts are judged\n`);
  }
} finally {
  rmSync(scratchDir, { recursive: true, force: true });
}

console.log(
  `In all: ${describe(total)}; ${verdicts.contradictions} of ${verdicts.sure} sure changes contradict the schemas`,
);
const misses = [
  total.shown === 0 && 'No field was read, so nothing was judged.',
  total.ours > maxStrayShare * total.shown && 'Too many fields are misplaced or invented.',
  total.wrong > 0 && 'An example has a wrong type or name.',
  verdicts.contradictions > 0 && 'A sure verdict contradicts the schemas.',
].filter((miss) => miss !== false);
list('Miss', misses);
if (misses.length > 0) process.exitCode = 1;

async function reportRelease(release: ProviderRelease): Promise<Judged> {
  const { name, version, docs } = release;
  if (docs === undefined) return release as Judged;
  const [{ model }] = (await read(docs, { cwd: scratchDir })).releases;
  const examples = await judgeExamples(model, `${name}=${version}`, scratchDir);
  const { schema } = examples;
  const { shown, strays, inSchema, unfound } = judgeFields(model, docs, schema);

  for (const { fault, field, source } of strays) list(`Field (${fault})`, [`${field}: ${source}`]);
  const tokens = model.symbols.map(({ token }) => token);
  list(
    'Not judged, as tofu lacks the kind',
    tokens.filter((token) => !isKnownToTofu(token)),
  );
  if (options.unfound) list('Not shown', unfound);
  list('Example (type or name)', examples.wrong);
  list('Example (another rule)', examples.other);
  const ours = strays.filter(({ fault }) => fault !== 'docs').length;
  const counts = {
    shown,
    ours,
    docs: strays.length - ours,
    inSchema,
    found: inSchema - unfound.length,
    examples: examples.count,
    wrong: examples.wrong.length,
  };
  console.log(`${name} ${version}: ${describe(counts)}\n`);
  for (const key of Object.keys(total) as (keyof typeof total)[]) total[key] += counts[key];
  return { schema, ...release };
}

/** Docs are compared with docs, and with the other release's schema. */
async function reportPair(before: Judged, after: Judged): Promise<void> {
  const real = (await diff(before.schema, after.schema)).changes;
  for (const [from, to] of [
    ['docs', 'docs'],
    ['schema', 'docs'],
    ['docs', 'schema'],
  ] as const) {
    const [oldSource, newSource] = [before[from], after[to]];
    if (oldSource === undefined || newSource === undefined) continue;
    const { contradictions, ...counts } = await judgeVerdicts([oldSource, newSource], real);
    list('Verdict', contradictions);
    console.log(
      `${before.name} ${before.version} (${from}) to ${after.version} (${to}): ` +
        `${contradictions.length} of ${counts.sure} sure changes contradict the schemas, and ${counts.unsure} more say "may"; ` +
        `${counts.alarms} alarms name ${counts.breaksNamed} of ${counts.breaks} real breaks\n`,
    );
    verdicts.sure += counts.sure;
    verdicts.contradictions += contradictions.length;
  }
}

function describe({ shown, ours, docs, inSchema, found, examples, wrong }: typeof total): string {
  const share = (part: number, whole: number) => `${part} (${((100 * part) / whole).toFixed(2)}%)`;
  return (
    `of ${shown} fields shown, ${share(ours, shown)} are misplaced or invented and ${share(docs, shown)} wrong in the docs; ` +
    `${share(found, inSchema)} of the schema's ${inSchema} are found; ` +
    (examples > 0
      ? `${wrong} of ${examples} examples have a wrong type or name`
      : 'no example is generated, so none is judged')
  );
}

function list(label: string, lines: string[]): void {
  for (const line of lines) console.log(`${label}: ${line.replace(/\s+/g, ' ')}`);
}
