import { ecosystemOf } from '../ecosystems/index.ts';
import { isProved } from '../model/knowledge.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import { isError, type Finding } from '../values/finding.ts';
import { contextOf } from '../values/stored.ts';
import { validateSymbol } from '../values/validate.ts';
import { wordingOf } from '../values/wording.ts';
import { blocksIn } from './authored/hcl.ts';
import { authoredListings } from './authored/listings.ts';
import type { Example } from './example.ts';
import { treeOfFields } from './tree.ts';

/** Why an example must not be shown, if it must not. Ask before showing any. */
export function doubtAbout(release: Release, { symbol, fields }: Example): string | undefined {
  const because = (reason: string) => `No example is generated, because ${reason}`;
  const advice = 'Add the provider’s schema to get one.';
  const { ignoresUnknownKeys } = ecosystemOf(release, symbol).changes;
  if (!ignoresUnknownKeys && !isProved('properties', release, symbol)) {
    return because(`the docs do not prove the arguments’ names and types. ${advice}`);
  }
  const disputed = disputedForm(release, symbol)?.path.join('.');
  if (disputed) {
    return because(
      `the docs and their example differ on whether ${disputed} is a block. ${advice}`,
    );
  }
  const error = validateSymbol(contextOf(release), treeOfFields(fields), symbol).find(isError);
  if (!error) return undefined;
  const place = error.path.join('.') || symbol.name;
  return because(`the values tried do not meet the schema: ${place} ${wordingOf(error)}`);
}

/** Generated docs go stale when nobody generates them again, and their examples can show it. */
function disputedForm(release: Release, symbol: ApiSymbol): Finding | undefined {
  if (isProved('undocumented', release, symbol)) return undefined;
  const context = contextOf(release, { hasBlocks: true });
  const own = symbol.kind === 'provider' ? `provider.${release.name}` : symbol.token;
  return authoredListings(release, symbol)
    .flatMap(({ code }) => blocksIn(code))
    .filter(({ token }) => token === own)
    .flatMap(({ body }) => validateSymbol(context, body, symbol))
    .find(({ kind }) => kind === 'nesting');
}
