import type { LanguageId, Spelled } from '../../model/language.ts';
import { ensure } from '../../model/maps.ts';
import type { Remember } from '../../model/remember.ts';
import { resolveSymbol } from '../../query/resolve.ts';
import { nameOfTarget } from '../../routes/reference-pages/target.ts';
import type { ReleaseContext } from '../release-context.ts';
import type { NamedTarget } from './guide.ts';

/** A provider's latest release. It is opened only for a name that was not looked up before. */
interface Latest {
  segment: string;
  /** Changes whenever the release or its address does. */
  key: unknown;
  open: () => ReleaseContext;
}

interface ResolvedName {
  href: string;
  spelled: Spelled;
  target: Omit<NamedTarget, 'list'>;
}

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
      this.#describe(name, scope),
    );
  }

  #describe(name: string, providers: Latest[]): ResolvedName {
    const scopes = providers.map((latest) => {
      const context = this.#context(latest);
      return { provider: latest.segment, release: context.release, context };
    });
    const { scope, symbol, steps } = resolveSymbol(scopes, name);
    const { provider, context } = scope;
    const properties = steps.map(({ property }) => property);
    return {
      href: context.routes.pathHref(symbol, properties),
      spelled: context.spell((spelling) =>
        [
          spelling.symbolName(symbol),
          ...steps.map(({ property, site }) => spelling.propertyName(property, site)),
        ].join('.'),
      ),
      target: { segment: provider, ...nameOfTarget({ symbol, steps: properties }) },
    };
  }

  #context(provider: Latest): ReleaseContext {
    return ensure(this.#contexts, provider, provider.open);
  }
}
