import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exampleOf, variantsOf } from '../../../src/examples/index.ts';
import { spellingsFor } from '../../../src/languages/index.ts';
import type { Release } from '../../../src/model/release.ts';
import { validate } from '../uses/terraform.ts';

/** Neither a type nor a name: the provider wants more than its docs call required. */
const incomplete = /^(?:Missing required argument|Insufficient \w+ blocks|Missing Configuration)/;

/** Has `tofu validate` check the generated examples with a provider, such as `tls=4.0.6`. */
export async function judgeExamples(release: Release, provider: string, scratchDir: string) {
  const examples = examplesOf(release);
  const spoiled = { name: 'spoiled', code: `resource "${provider.split('=')[0]}_no_such" "a" {}` };
  const dir = mkdtempSync(join(scratchDir, 'examples-'));
  const modules = [spoiled, ...examples].map(({ name, code }, at) => {
    const file = join(dir, `${at}.tf`);
    writeFileSync(file, `${code}\n`);
    return { id: `m${at}`, files: [file], code, name };
  });
  const { schema, refusals } = await validate(provider, modules, scratchDir);

  const [wrong, other]: string[][] = [[], []];
  for (const { id, name } of modules) {
    const all = refusals.get(id) ?? [];
    const fault = all.find((it) => !it.isBeyondSchema && !incomplete.test(it.reason));
    if (name === spoiled.name) {
      if (!fault) throw new Error('A deliberately wrong example passed.');
    } else if (fault) wrong.push(`${name}: ${fault.reason}`);
    else if (all.length > 0) other.push(`${name}: ${all[0].reason}`);
  }
  return { schema, count: examples.length, wrong, other };
}

function examplesOf(release: Release): { name: string; code: string }[] {
  const [hcl] = spellingsFor(release);
  return release.symbols.flatMap((symbol) => {
    const minimal = exampleOf(release, symbol, 'minimal');
    const all = [minimal, ...variantsOf(release, minimal), exampleOf(release, symbol, 'full')];
    const codes = new Set(all.map((example) => hcl.example(example).code));
    return [...codes].map((code, at) => ({ name: `${symbol.token} #${at + 1}`, code }));
  });
}
