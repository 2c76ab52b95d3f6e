export interface ProviderAddress {
  name: string;
  /** As in `required_providers`. Files from before Terraform 0.13 give the name alone. */
  source?: string;
}

/** Each tool takes its own for granted, so a provider has one source in both. */
const defaultHosts = new Set(['registry.terraform.io', 'registry.opentofu.org']);

/** Stands for the namespace of a provider that was installed without one. */
const legacyNamespace = '-';

/** Takes apart `registry.terraform.io/hashicorp/aws`, or a bare `aws`. */
export function parseAddress(address: string): ProviderAddress {
  const segments = address.split('/').filter(Boolean);
  if (defaultHosts.has(segments[0] ?? '')) segments.shift();
  const name = segments.at(-1) ?? 'provider';
  const hasNamespace = segments.length > 1 && segments.at(-2) !== legacyNamespace;
  return hasNamespace ? { name, source: segments.join('/') } : { name };
}
