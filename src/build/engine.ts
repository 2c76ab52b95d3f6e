const isNode20 = process.versions.node.startsWith('20.');

/** Node 20 optimizes code too soon, which takes up to half of a run's CPU. Later versions do not, and lack the flag. */
export const optimizerFlags = isNode20 ? ['--interrupt-budget=1000000'] : [];

/** Undoes them. */
export const usualOptimizerFlags = isNode20 ? ['--interrupt-budget=67584'] : [];

/** Optimizing Shiki's WebAssembly takes longer than it saves. A later Node may lack the flag. */
export const highlighterFlags = isNode20 ? ['--liftoff-only'] : [];
