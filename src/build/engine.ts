/** Node 20 optimizes code too soon, which takes up to half of a run's CPU. Later ones lack fault and flag. */
export const optimizerFlags = process.versions.node.startsWith('20.')
  ? ['--interrupt-budget=1000000']
  : [];
