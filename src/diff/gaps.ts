// What a comparison cannot see, so that no verdict claims more than was compared.
import { isProved, limitAgainst } from '../model/knowledge.ts';
import type { Pair } from '../model/pair.ts';
import type { Problem } from '../model/problem.ts';
import type { Release } from '../model/release.ts';
import { countOf } from '../model/text.ts';
import type { Gap } from './change.ts';

export const howToAddSchema =
  'To add a schema, save the output of `terraform providers schema -json` beside the docs.';

const isFromDocs = (release: Release) => !isProved('undocumented', release);

/** Why a release that has a schema cannot be compared in full with another, if it cannot. */
export function whyIncomplete(release: Release, other: Release): string | undefined {
  const { length } = release.symbols.filter((it) => !isProved('undocumented', release, it));
  const unproved = `The schema lacks ${countOf(length, 'symbol')} of the docs, which cannot prove the API unchanged. Export it with a newer Terraform or OpenTofu.`;
  return (
    limitAgainst(release, other) ?? (length > 0 && !isFromDocs(release) ? unproved : undefined)
  );
}

export function gapOf([before, after]: Pair<Release>): Gap | undefined {
  if (isFromDocs(before) || isFromDocs(after)) return 'docs';
  return (whyIncomplete(before, after) ?? whyIncomplete(after, before)) ? 'part' : undefined;
}

export function unreadOf(provider: string, [before, after]: Pair<Release>): Problem[] {
  const problemsOf = (side: string, release: Release, other: Release): Problem[] => {
    const place = `${provider} in ${side}`;
    if (isFromDocs(release)) {
      const message = 'It has only docs, which cannot prove the API unchanged.';
      return [{ place, message, hint: howToAddSchema }];
    }
    const message = whyIncomplete(release, other);
    return message ? [{ place, message }] : [];
  };
  return [...problemsOf('OLD', before, after), ...problemsOf('NEW', after, before)];
}
