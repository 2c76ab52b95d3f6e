import type { APIRoute } from 'astro';
import { job } from '../../../document/current-job.ts';
import type { ProviderListing } from '../../../document/job.ts';
import type { VersionList } from '../../../writers/listings/navigation.ts';

export function getStaticPaths() {
  return job.providers.map((listing) => ({
    params: { provider: listing.segment },
    props: { listing },
  }));
}

export const GET: APIRoute<{ listing: ProviderListing }> = ({ props: { listing } }) =>
  Response.json(
    listing.releases.map(({ version, href }) => ({
      version,
      href,
      isLatest: version === listing.latestVersion,
    })) satisfies VersionList,
  );
