import type { Resource } from '../../model/symbol.ts';
import { code, fact, type Fact } from '../text.ts';

export function chartFacts(chart: NonNullable<Resource['chart']>): Fact[] {
  const coded = (label: string, value?: string) => fact(label, value && code(value));
  return [
    ...coded('Chart', chart.name),
    ...coded('App version', chart.appVersion),
    ...coded('Kubernetes', chart.kubeVersion),
  ];
}
