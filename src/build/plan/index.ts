import type { Settings } from '../../config/settings.ts';
import { assignProviderPaths } from '../../routes/site-routes.ts';
import type { ProviderListing } from '../../views/job.ts';
import type { Catalog } from '../catalog.ts';
import type { Reporter } from '../reporter.ts';
import { planProvider } from './provider-plan.ts';
import type { RenderUnit } from './units.ts';

export interface SitePlan {
  providers: ProviderListing[];
  units: RenderUnit[];
}

/** Settles what no release can know by itself: its addresses, history and links to others. */
export function planSite(
  catalog: Catalog,
  { base, workDir }: Settings,
  reporter: Reporter,
): SitePlan {
  const providers = assignProviderPaths(catalog.providers);
  const plans = providers.map((placed, done) => {
    reporter.progress('Comparing releases', { done, total: providers.length });
    return planProvider(placed, { base, workDir, providers });
  });
  return {
    providers: plans.map(({ listing }) => listing),
    units: plans.flatMap(({ units }) => units),
  };
}
