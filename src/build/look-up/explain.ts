import type { ExplainChoices } from '../../api.d.ts';
import { type Explanation, explainPage, explainPlace } from '../../document/explain/index.ts';
import type { ReleaseContext } from '../../document/release-context.ts';
import { spellingsFor } from '../../languages/index.ts';
import type { LanguageId } from '../../model/language.ts';
import { InputError, NotFoundError } from '../../model/problem.ts';
import { findPage } from './find-page.ts';
import { bestOf, findOwners, followOwner, fullNameOf, type Meaning } from '../../query/resolve.ts';
import { gapsToSymbols, nearestPaths } from '../../query/nearest.ts';
import type { OpenRelease, Shelf } from './shelf.ts';

interface Candidate {
  open: OpenRelease;
  meaning: Meaning;
}

const mostSuggestions = 8;
const mostMeanings = 40;
/** A name that differs by more than this share is no help. */
const widestGap = 0.5;

/** Throws a `NotFoundError` for a name that means nothing, or several things. */
export async function explain(
  shelf: Shelf,
  name: string,
  { language, recursive, provider, release }: ExplainChoices,
): Promise<Explanation> {
  const { origin = '' } = shelf.library.site;
  const releases = await shelf.releases(provider, release);
  const candidates = candidatesIn(releases, name);
  // A provider or module may be named like a symbol. A slash at the end tells them apart.
  const isSymbol =
    !name.endsWith('/') &&
    bestOf(candidates).some(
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
  const { open, meaning } = theOne(releases, candidates, name);
  const context = contextFor(open, language, meaning.owner);
  return explainPlace(context, meaning, { provider: open.provider, origin, recursive });
}

/** The one meaning that a name means, with the context to spell it in. */
export async function findMeaning(shelf: Shelf, name: string, choices: ExplainChoices) {
  const releases = await shelf.releases(choices.provider, choices.release);
  const { open, meaning } = theOne(releases, candidatesIn(releases, name), name);
  return {
    meaning,
    provider: open.provider,
    context: contextFor(open, choices.language, meaning.owner),
  };
}

/** `provider/` in front of a name tells providers apart that have the same tokens. */
function candidatesIn(releases: OpenRelease[], name: string): Candidate[] {
  return releases.flatMap((open) => {
    const prefix = `${open.provider}/`;
    const names = name.startsWith(prefix) ? [name, name.slice(prefix.length)] : [name];
    const [owners = []] = names
      .map((each) => findOwners(open.release, each))
      .filter((it) => it.length > 0);
    return owners.map((owner) => ({ open, meaning: followOwner(open.release, owner) }));
  });
}

function theOne(releases: OpenRelease[], candidates: Candidate[], name: string): Candidate {
  const best = bestOf(candidates);
  const [first] = best;
  if (!first) throw unknownName(releases, candidates, name);
  const names = best.map(({ meaning }) => fullNameOf(meaning));
  const areDistinct = new Set(names).size === names.length;
  const meanings = new Set(
    best.map(({ open }, at) => (areDistinct ? '' : `${open.provider}/`) + (names[at] ?? '')),
  );
  if (meanings.size === 1) return first;
  const message = `"${name}" has ${meanings.size} meanings. Give one in full:`;
  throw new NotFoundError(message, [...meanings].slice(0, mostMeanings));
}

function unknownName(releases: OpenRelease[], candidates: Candidate[], name: string) {
  const [furthest] = candidates.toSorted(
    ({ meaning: a }, { meaning: b }) => a.rest.length - b.rest.length || a.distance - b.distance,
  );
  if (furthest) {
    const { open, meaning } = furthest;
    const names = nearestPaths(open.release, meaning)
      .slice(0, mostSuggestions)
      .map((path) => fullNameOf({ ...meaning, steps: [...meaning.steps, ...path] }));
    const fault = `${fullNameOf(meaning)} has no field "${meaning.rest[0] ?? ''}".`;
    return new NotFoundError(names.length > 0 ? `${fault} The nearest are:` : fault, names);
  }
  const near = releases
    .flatMap(({ release }) => gapsToSymbols(release, name))
    .filter(({ gap }) => gap <= widestGap)
    .sort((left, right) => left.gap - right.gap)
    .slice(0, mostSuggestions)
    .map(({ symbol }) => symbol.token);
  const fault = `Nothing is named "${name}".`;
  return near.length > 0
    ? new NotFoundError(`${fault} The nearest are:`, near)
    : new NotFoundError(
        `${fault} A provider's name lists what it has:`,
        releases.map((it) => `${it.provider}/`),
      );
}

function contextFor(
  open: OpenRelease,
  wanted?: LanguageId,
  owner?: Meaning['owner'],
): ReleaseContext {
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
