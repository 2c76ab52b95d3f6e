import type { ExplainChoices } from '../../api.d.ts';
import type { Answer } from '../../document/answer.ts';
import { explainPage, explainMeaning } from '../../document/explain/index.ts';
import { chooseSpelling } from '../../languages/index.ts';
import type { LanguageId } from '../../model/language.ts';
import { looseName } from '../../model/names.ts';
import { NotFoundError } from '../../model/problem.ts';
import type { Owner } from '../../query/find-owners.ts';
import { meaningsOf, resolveName } from '../../query/resolve.ts';
import type { ReleasePage } from '../../routes/page-kinds.ts';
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
  return explainMeaning(context, meaning, { provider: open.provider, origin, recursive });
}

/** What a name means, with the context to spell it in. */
export async function findMeaning(shelf: Shelf, name: string, choices: ExplainChoices) {
  const releases = await shelf.releases(choices.provider, choices.release);
  const { scope: open, meaning } = theOne(releases, name);
  const context = contextFor(open, choices.language, meaning.owner);
  return { meaning, provider: open.provider, context };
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

function contextFor(open: OpenRelease, wanted?: LanguageId, owner?: Owner) {
  return open.contextIn(chooseSpelling(open.release, wanted, owner).language);
}

/** The overview, module or article that a name means, with or without the provider's in front. */
function findPage({ provider, release, pages }: OpenRelease, name: string) {
  const wanted = looseName(name);
  if (wanted === '') return undefined;
  const qualifiers = ['', provider, release.name].map(looseName);
  const namesOf = (page: ReleasePage) => {
    if (page.kind === 'article') return [page.article.name, page.article.title];
    return page.kind === 'module' ? [page.module] : [];
  };
  return pages.find((page) =>
    namesOf(page).some((own) => qualifiers.some((first) => first + looseName(own) === wanted)),
  );
}
