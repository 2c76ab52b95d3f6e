import { defaults } from '../defaults.ts';
import type { Ecosystem } from '../ecosystem.ts';

export const helm: Ecosystem = {
  ...defaults,
  label: 'Helm',
  words: { ...defaults.words, release: 'a Helm chart', inputs: 'Values' },
  overlays: [],
  userFiles: 'manifests',
  dialectsOf: () => ['yaml'],
};
