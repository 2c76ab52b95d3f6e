import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { authoredListings } from '../../../src/examples/authored/listings.ts';
import { doubtAbout } from '../../../src/examples/doubts.ts';
import { exampleOf, variantsOf } from '../../../src/examples/index.ts';
import { spellingsFor } from '../../../src/languages/index.ts';
import type { Release } from '../../../src/model/release.ts';
import { validate } from '../uses/terraform.ts';
import { isKnownToTofu } from './schema.ts';

/** Tofu's and the plugin SDKs' words for a wrong type, name or syntax. Other refusals are only listed. */
const typeOrName = new RegExp(
  [
    /^(?:Incorrect|Unsupported|Unexpected (?:block|attribute)|Duplicate|Reference to|Call to unknown)/,
    /^Invalid (?:resource|data source|ephemeral|function|reference|index|expression|character|block|argument name)/,
    /^(?:Too many|Not enough function|Argument or block definition|Missing (?:newline|item|attribute separator)|Unclosed)/,
    /unconfigurable attribute|cannot be set|\[REMOVED\]|Invalid or unknown key|Read-Only Attribute|Attribute must be a|expected type/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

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
    const fault = all.find(({ reason }) => typeOrName.test(reason));
    if (name === spoiled.name) {
      if (!fault) throw new Error('A deliberately wrong example passed.');
    } else if (fault) wrong.push(`${name}: ${fault.reason}`);
    else if (all.length > 0) other.push(`${name}: ${all[0].reason}`);
  }
  return { schema, count: examples.length, wrong, other };
}

/** Those that a page shows. */
function examplesOf(release: Release): { name: string; code: string }[] {
  const [hcl] = spellingsFor(release);
  return release.symbols
    .filter(({ token }) => isKnownToTofu(token))
    .flatMap((symbol) => {
      const minimal = exampleOf(release, symbol, 'minimal');
      if (doubtAbout(release, minimal)) return [];
      const all = [minimal, ...variantsOf(release, minimal), exampleOf(release, symbol, 'full')];
      if (authoredListings(release, symbol).length > 0)
        all.push(exampleOf(release, symbol, 'required'));
      const shown = all.filter((example) => !doubtAbout(release, example));
      const codes = new Set(shown.map((example) => hcl.example(example).code));
      return [...codes].map((code, at) => ({ name: `${symbol.token} #${at + 1}`, code }));
    });
}
