import { defaults } from '../defaults.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { changes } from './changes.ts';
import { values } from './values.ts';

export const helm: Ecosystem = {
  ...defaults,
  label: 'Helm',
  words: { ...defaults.words, release: 'a Helm chart', inputs: 'Values' },
  beyondSchema: "what the chart's templates read or demand",
  changes,
  dialectsOf: () => ['yaml-values', 'hcl-values'],
  examples: {
    ...defaults.examples,
    telling: [
      /(?:^|\.)replica(?:s|Count)$/,
      /(?:^|\.)service\.type$/,
      /(?:^|\.)ingress\.enabled$/,
      /(?:^|\.)persisten\w+\.size$/,
      /(?:^|\.)(?:logLevel|log(?:s|ging)?\.level)$/,
      /(?:^|\.)(?:metrics|serviceMonitor)\.enabled$/,
    ],
  },
  values,
};
