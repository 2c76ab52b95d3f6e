import { chartReferences, type ChartReference } from '../uses/charts/references.ts';
import type { Written } from '../uses/kubernetes/documents.ts';
import { atVersion, type Pin } from './pin.ts';

/** The charts that Flux, Argo CD, Helmfile, Kustomize and parent charts fetch. */
export function chartPins(documents: Written[]): Pin[] {
  return documents.flatMap((written) =>
    chartReferences(written, documents).flatMap((it) => chartPin(it, written.file.label)),
  );
}

/** Nothing for a chart in the repository itself. */
export function chartPin(
  { value, chart, repository, version = '', isInFolder }: ChartReference,
  file: string,
): Pin[] {
  if (isInFolder || /^[./]/.test(chart ?? '') || repository?.startsWith('file:')) return [];
  const address = [repository?.replace(/\/+$/, ''), chart].filter(Boolean).join('/');
  const pin = { id: address || 'A chart', version, file, line: value.line };
  if (chart && address.startsWith('oci://'))
    return [{ ...pin, from: atVersion(version, (exact) => `${address}:${exact}`) }];
  if (chart && /^https?:\/\//.test(address))
    return [{ ...pin, from: atVersion(version, (exact) => `helm:${address}@${exact}`) }];
  return [{ ...pin, from: { reason: 'These files do not give one address for it.' } }];
}
