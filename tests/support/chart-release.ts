import { readReleases } from '../../src/input/readers/index.ts';
import type { Release } from '../../src/model/release.ts';

/** A chart named `shop`, read from memory. */
export function chartRelease(
  values: string,
  schema?: object,
  chart: object = {},
  more: Record<string, string> = {},
): Release {
  const texts = {
    'Chart.yaml': JSON.stringify({ name: 'shop', version: '1.0.0', ...chart }),
    'values.yaml': values,
    ...(schema && { 'values.schema.json': JSON.stringify(schema) }),
    ...more,
  };
  const files = Object.entries(texts).map(([path, it]) => ({ path, label: path, text: () => it }));
  const [release] = readReleases(files, () => undefined);
  if (!release) throw new Error('The chart was not read.');
  return release;
}
