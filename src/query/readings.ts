import { looseName } from '../model/names.ts';
import { isTypoOf } from '../model/suggest.ts';
import type { Kind } from './entry.ts';
import type { ProviderFacts } from './name-rows.ts';
import { tailsOf } from './query.ts';

/** One way to read a query. */
export interface Reading {
  text: string;
  /** The provider that stood in front of the text. */
  provider?: string;
  isProviderMisspelt?: boolean;
  /** The kinds that the keyword in front of the text stands for. */
  kinds?: Kind[];
  /** It has lost `New`, or a suffix such as `Args`. */
  isStripped?: boolean;
}

type Named = Pick<ProviderFacts, 'id' | 'name'>;

/** A provider that is bridged from Terraform has a function for each data source. */
const kindsByKeyword: Record<string, Kind[]> = {
  kind: ['resource'],
  resource: ['resource'],
  data: ['dataSource', 'function'],
  ephemeral: ['ephemeralResource'],
};

/** Where the bridged provider is not named as Terraform's. */
const bridgedNames = new Map([
  ['azurerm', 'azure'],
  ['google', 'gcp'],
]);

const prefix = /(?<=^|[. ])New(?=\p{Lu})/u;
const suffix = /(?<=[\p{L}\p{N}])_?(?:args_?dict|args|output|result|array|input|ptr)(?=$|\.)/iu;
/** As in Go's `GetRuleResultArrayOutput`. */
const mostSuffixes = 3;

/** The query as it is typed, and without each thing that code puts around a name. */
export function readingsOf(query: string, providers: Named[]): Reading[] {
  const typed = { text: query.trim() };
  const declared = withoutKeyword(typed.text);
  const whole = declared ?? typed;
  const unqualified = withoutProvider(whole.text, providers).map((it) => ({ ...whole, ...it }));
  const stripped = (unqualified.length > 0 ? unqualified : [whole]).flatMap(withoutAffixes);
  return [typed, declared ?? [], unqualified, stripped].flat();
}

/** The name in `kind: Peering`, `data.mesh_peering` or `resource "mesh_peering" "main" {`. */
function withoutKeyword(query: string): Reading | undefined {
  const [, keyword = '', text] =
    /^(kind):\s*(.+)/.exec(query) ??
    /^(data|ephemeral)\.(.+)/.exec(query) ??
    /^(resource|data|ephemeral)\s+"([^"]+)/.exec(query) ??
    [];
  return text ? { text, kinds: kindsByKeyword[keyword] } : undefined;
}

/** What follows the provider in `acme_mesh.Peering`, `Acme.Mesh.Inputs.Link` or `mesh_peering`. */
function withoutProvider(text: string, providers: Named[]): Reading[] {
  const cuts = [...text.matchAll(/[._]/g)].slice(0, 4).map(({ index, 0: mark }) => {
    const tails = tailsOf(text.slice(0, index));
    const rest = text.slice(index + 1).replace(/^(?:in|out)puts\./i, '');
    if (mark === '.') return { qualifiers: tails, rest };
    const [first = ''] = tails;
    // In `aws_s3_bucket`, the next word may be a module.
    return { qualifiers: [first, bridgedNames.get(first) ?? ''], rest: rest.replace('_', ' ') };
  });
  for (const isProviderMisspelt of [false, true]) {
    const fits = (typed: string, name: string) =>
      isProviderMisspelt ? isTypoOf(typed, name) : typed !== '' && typed === name;
    for (const { qualifiers, rest } of cuts) {
      const named = providers.filter(({ id, name }) =>
        qualifiers.some((typed) => fits(typed, looseName(id)) || fits(typed, looseName(name))),
      );
      if (named.length > 0)
        return named.map(({ id }) => ({ text: rest, provider: id, isProviderMisspelt }));
    }
  }
  return [];
}

function withoutAffixes(reading: Reading): Reading[] {
  const texts = [reading.text];
  for (let count = 0; count < mostSuffixes; count++) {
    texts.push((texts[count] ?? '').replace(suffix, ''));
  }
  return [...new Set(texts.flatMap((each) => [each, each.replace(prefix, '')]))]
    .slice(1)
    .map((text) => ({ ...reading, text, isStripped: true }));
}
