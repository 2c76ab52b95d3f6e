import type { CatalogProvider } from '../../input/catalog.ts';
import type { Policy } from '../../model/policy.ts';
import type { Warn } from '../../model/problem.ts';
import type { ReferenceClaims } from '../../routes/reference-pages/claims.ts';
import type { PlacedProvider } from '../../routes/site-routes.ts';
import type { Cache } from '../cache/index.ts';
import type { ReleaseUnit } from './units.ts';

export interface PlanContext {
  base: string;
  cache: Cache;
  providers: PlacedProvider<CatalogProvider>[];
  /** By the name of each provider that claims a prefix. */
  referenceClaims: Map<string, ReferenceClaims>;
  policy?: Policy;
  /** The folders of authors' pages, by the provider's name. */
  pages: Map<string, string | undefined>;
  warn: Warn;
  /** Hears of each provider's first release, which has no history to wait for. */
  onSettled?: (unit: ReleaseUnit) => void;
}
