import { looseName } from '../model/names.ts';
import { tailsOf } from './query.ts';

/** Another way to read a query. */
export interface Reading {
  text: string;
  provider?: string;
}

const prefix = /(?<=^|[. ])New(?=\p{Lu})/u;
const suffix = /(?<=[\p{L}\p{N}])_?(?:args_?dict|args|output|result|array|input|ptr)(?=$|\.)/iu;
/** As in Go's `GetRuleResultArrayOutput`. */
const mostSuffixes = 3;

/** A query without what code puts around a name, the least changed first. */
export function bareReadings(query: string, providers: string[]): Reading[] {
  const typed = query.trim();
  const pasted = typed.replace(/^kind:\s*/, '');
  const { text, provider } = unqualified(pasted, providers) ?? { text: pasted };
  const texts = [text];
  for (let count = 0; count < mostSuffixes; count++) {
    texts.push((texts[count] ?? '').replace(suffix, ''));
  }
  return [...new Set(texts.flatMap((each) => [each, each.replace(prefix, '')]))]
    .filter((each) => each !== typed)
    .map((each) => ({ text: each, provider }));
}

/** What follows the provider in `acme_mesh.Peering`, `Acme.Mesh.Inputs.Link` or `mesh_peering`. */
function unqualified(text: string, providers: string[]): Reading | undefined {
  for (const { index, 0: mark } of [...text.matchAll(/[._]/g)].slice(0, 4)) {
    const tails = tailsOf(text.slice(0, index));
    const qualifiers = mark === '.' ? tails : tails.slice(0, 1);
    const provider = providers.find((id) => qualifiers.includes(looseName(id)));
    if (!provider) continue;
    const rest = text.slice(index + 1).replace(/^(?:in|out)puts\./i, '');
    // In `aws_s3_bucket`, the next word may be a module.
    return { text: mark === '_' ? rest.replace('_', ' ') : rest, provider };
  }
  return undefined;
}
