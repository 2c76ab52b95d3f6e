// What the bundle of provdoc's code exports. Each entry runs only the modules that it needs.

export const cli = async () => (await import('./cli/main.ts')).main();
export const api = () => import('./index.ts');
export const worker = async () => (await import('./build/render/worker.ts')).serve();
