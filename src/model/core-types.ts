import type { ExternalRef, NamedType } from './types.ts';

/** Stands for whichever provider of a site was read from Kubernetes' OpenAPI. */
export const coreProvider = "Kubernetes' own API";

/** The type of Kubernetes' own API that a CRD embeds here, if any. */
export function coreRefOf(type: NamedType): ExternalRef | undefined {
  const token = type.kind === 'object' ? type.coreType : undefined;
  return token ? { kind: 'external', provider: coreProvider, target: 'type', token } : undefined;
}

export function coreTypeName(token: string): string {
  return token.slice(token.lastIndexOf('.') + 1);
}

/** As in `#labelselector-v1-meta`. */
export function coreTypeUrl(token: string): string {
  const anchor = token.toLowerCase().split('.').slice(-3).reverse().join('-');
  return `https://kubernetes.io/docs/reference/generated/kubernetes-api/latest/#${anchor}`;
}
