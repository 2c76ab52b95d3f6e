import type { ExplainChoices } from '../../api.d.ts';
import type { Answer } from '../../document/answer.ts';
import { explainPage, explainPlace } from '../../document/explain/index.ts';
import type { ReleaseContext } from '../../document/release-context.ts';
import { spellingsFor } from '../../languages/index.ts';
import type { LanguageId } from '../../model/language.ts';
import { InputError, NotFoundError } from '../../model/problem.ts';
import { findPage } from './find-page.ts';
import type { Owner } from '../../query/find-owners.ts';
import { meaningsOf, resolveName } from '../../query/resolve.ts';
import type { OpenRelease, Shelf } from './shelf.ts';

/** Throws a `NotFoundError` for a name that means nothing, or several things. */
export async function explain(
  shelf: Shelf,
  name: string,
  { language, recursive, provider, release }: ExplainChoices,
): Promise<Answer> {
  const { origin = '' } = shelf.library.site;
  const releases = await shelf.releases(provider, release);
  // A provider or module may be named like a symbol. A slash at the end tells them apart.
  const isSymbol =
    !name.endsWith('/') &&
    meaningsOf(releases, name).some(
      ({ meaning }) => meaning.owner.kind !== 'provider' || meaning.steps.length > 0,
    );
  const pages = releases.flatMap((open) => {
    const page = !isSymbol && findPage(open, name);
    return page ? { open, page } : [];
  });
  const [first] = pages;
  if (first && pages.length > 1) {
    const names = pages.map(({ open }) => `${open.provider}/${name.replace(/\/$/, '')}/`);
    throw new NotFoundError(`"${name}" is in ${pages.length} providers. Choose one:`, names);
  }
  if (first) {
    const { open, page } = first;
    return explainPage(contextFor(open, language), page, { provider: open.provider, origin });
  }
  const { scope: open, meaning } = theOne(releases, name);
  const context = contextFor(open, language, meaning.owner);
  return explainPlace(context, meaning, { provider: open.provider, origin, recursive });
}

/** The one meaning that a name means, with the context to spell it in. */
export async function findMeaning(shelf: Shelf, name: string, choices: ExplainChoices) {
  const releases = await shelf.releases(choices.provider, choices.release);
  const { scope: open, meaning } = theOne(releases, name);
  return {
    meaning,
    provider: open.provider,
    context: contextFor(open, choices.language, meaning.owner),
  };
}

function theOne(releases: OpenRelease[], name: string) {
  const found = resolveName(releases, name);
  if (!('fault' in found)) return found;
  const { fault, advice, names, isOwnerKnown } = found;
  if (names.length > 0) throw new NotFoundError(`${fault} ${advice}`, names);
  if (isOwnerKnown) throw new NotFoundError(fault, []);
  const overviews = releases.map(({ provider }) => `${provider}/`);
  throw new NotFoundError(`${fault} A provider's name lists what it has:`, overviews);
}

function contextFor(open: OpenRelease, wanted?: LanguageId, owner?: Owner): ReleaseContext {
  const only = owner && 'inputs' in owner ? owner.languages : undefined;
  const all = spellingsFor(open.release).map(({ language }) => language);
  const offered = all.filter((language) => only?.includes(language) ?? true);
  const language = wanted ?? offered[0] ?? all[0];
  if (language && (!wanted || offered.includes(wanted))) return open.contextIn(language);
  throw new InputError({
    message: `${owner?.token ?? open.provider} cannot be written in ${wanted ?? 'any language'}.`,
    hint: `Choose one of: ${offered.join(', ')}.`,
  });
}
