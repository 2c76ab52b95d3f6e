import type { Settings } from '../../input/config/settings.ts';
import type { Warn } from '../../model/problem.ts';
import type { ReferenceClaims } from '../../routes/reference-pages/claims.ts';
import { findLandings, type Landing } from '../../routes/reference-pages/landings.ts';
import { loadModel } from '../cache/work-files.ts';
import type { CatalogRelease } from '../../input/catalog.ts';
import type { PlanContext } from './provider-plan.ts';

export function referenceClaimsOf({ providers }: Settings): Map<string, ReferenceClaims> {
  return new Map(
    providers
      .filter(({ referencePages, referenceTargets }) => referencePages[0] ?? referenceTargets[0])
      .map(({ name, referencePages, referenceTargets }) => [
        name,
        { prefixes: referencePages, overrides: referenceTargets },
      ]),
  );
}

export function planLandings({ cache, ...site }: PlanContext, warn: Warn): Landing[] {
  const remember = cache.remember.bind(cache);
  return findLandings<CatalogRelease>({ ...site, open: loadModel, remember }, warn);
}
