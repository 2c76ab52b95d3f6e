import { closest } from 'fastest-levenshtein';
import type { LanguageId, Spelled } from '../../model/language.ts';
import { looseName } from '../../model/names.ts';
import { InputError } from '../../model/problem.ts';
import type { Remember } from '../../model/remember.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { findSymbols } from '../../query/find-symbol.ts';
import { followPath, type PathStep } from '../../query/property-path.ts';
import type { ReleaseContext } from '../release-context.ts';
import type { NamedTarget } from './guide.ts';

/** A provider's latest release. It is opened only for a name that was not looked up before. */
interface Latest {
  segment: string;
  /** Changes whenever the release or its address does. */
  key: unknown;
  open: () => ReleaseContext;
}

export interface ResolvedName {
  href: string;
  spelled: Spelled;
  target: Omit<NamedTarget, 'list'>;
}

interface Match {
  provider: Latest;
  symbol: ApiSymbol;
  /** What follows the symbol in the name. */
  path: string[];
  steps: PathStep[];
  options: string[];
}

const maxListed = 6;

/** Finds what a guide means by `Vault` or `lockbox/Vault.network.rules` in the latest releases. */
export class ReferenceNames {
  readonly #latest: Latest[];
  readonly #remember: Remember;
  readonly #contexts = new Map<Latest, ReleaseContext>();

  constructor(latest: Latest[], remember: Remember) {
    this.#latest = latest;
    this.#remember = remember;
  }

  languagesOf(segment: string): LanguageId[] {
    return this.#latest
      .filter((provider) => provider.segment === segment)
      .flatMap((provider) =>
        this.#remember(['languages', provider.key], () => this.#context(provider).languages),
      );
  }

  /** A provider's guide means that provider, unless the name starts with another. */
  resolve(written: string, home: string | undefined): ResolvedName {
    const named = this.#latest.find(({ segment }) => written.startsWith(`${segment}/`));
    const name = named ? written.slice(named.segment.length + 1) : written;
    const scope = this.#latest.filter(
      ({ segment }) => segment === (named?.segment ?? home ?? segment),
    );
    return this.#remember(['name', name, scope.map(({ key }) => key)], () =>
      this.#describe(this.#choose(name, scope)),
    );
  }

  #choose(name: string, scope: Latest[]): Match {
    const partial = scope.flatMap((provider) => this.#matches(name, provider));
    const [match, ...others] = partial.filter(({ steps, path }) => steps.length === path.length);
    if (match && others.length === 0) return match;
    if (match) {
      const choices = [match, ...others].map(({ provider, symbol, path }) =>
        [(scope.length > 1 ? `${provider.segment}/` : '') + symbol.token, ...path].join('.'),
      );
      throw new InputError({
        message: `"${name}" is ambiguous.`,
        hint: `Write one of: ${choices.slice(0, maxListed).join(', ')}`,
      });
    }

    const [near] = partial.sort((left, right) => right.steps.length - left.steps.length);
    if (near) {
      const owner = [near.symbol.name, ...near.path.slice(0, near.steps.length)].join('.');
      const wrong = near.path[near.steps.length] ?? '';
      throw new InputError({
        message: `${owner} has no property "${wrong}".`,
        hint: suggest(wrong, near.options) ?? 'It has no properties.',
      });
    }
    const names = scope.flatMap((provider) =>
      this.#context(provider).release.symbols.map((symbol) => symbol.name),
    );
    const words = name.split(/[./:]/);
    throw new InputError({
      message: `There is no resource or function "${name}".`,
      hint: suggest(words.find((word) => /^get|^[A-Z]|_/.test(word)) ?? name, names),
    });
  }

  /** Any dot may end the symbol. The first that works wins, so `Bucket.policy` is a property. */
  #matches(name: string, provider: Latest): Match[] {
    const { release } = this.#context(provider);
    const parts = name.split('.');
    const partial: Match[] = [];
    for (const [at, last] of parts.entries()) {
      const path = parts.slice(at + 1);
      const found = findSymbols(release, parts.slice(0, at + 1).join('.'))
        // Dots mean nothing to `findSymbols`, which would take `Bucket.acl` for `BucketAcl`.
        .filter((symbol) => looseName(last).endsWith(looseName(symbol.name.replace(/.*\./, ''))));
      const matches = found
        // No name could tell a resource from a function with the same token.
        .filter(
          (symbol) =>
            symbol.kind !== 'function' ||
            !found.some((other) => other !== symbol && other.token === symbol.token),
        )
        .map((symbol) => ({ provider, symbol, path, ...followPath(release, symbol, path) }));
      if (matches.some(({ steps }) => steps.length === path.length)) return matches;
      partial.push(...matches);
    }
    return partial;
  }

  #describe({ provider, symbol, steps }: Match): ResolvedName {
    const context = this.#context(provider);
    const path = steps.map(({ property }) => property.name);
    return {
      href: context.routes.pathHref(
        symbol,
        steps.map(({ property }) => property),
      ),
      spelled: context.spell((spelling) =>
        [
          spelling.symbolName(symbol),
          ...steps.map(({ property, site }) => spelling.propertyName(property, site)),
        ].join('.'),
      ),
      target: { segment: provider.segment, kind: symbol.kind, token: symbol.token, path },
    };
  }

  #context(provider: Latest): ReleaseContext {
    const context = this.#contexts.get(provider) ?? provider.open();
    this.#contexts.set(provider, context);
    return context;
  }
}

export function suggest(word: string, options: string[]): string | undefined {
  const byLooseName = new Map(options.map((option) => [looseName(option), option]));
  if (byLooseName.size === 0) return undefined;
  return `Did you mean "${byLooseName.get(closest(looseName(word), [...byLooseName.keys()])) ?? ''}"?`;
}
