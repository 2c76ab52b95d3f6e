/** @type {import('knip').KnipConfig} */
export default {
  entry: [
    'scripts/*.{js,ts}',
    'src/index.ts',
    'src/site/pages/**/*.{astro,ts}',
    // esbuild, Astro and Node are given these by name.
    'src/site/app.ts',
    'src/build/compile/site.js',
    'src/entries.ts',
    'src/build/render/worker-entry.js',
    'src/site/browser/{boot,site,shared}.ts',
    'src/site/browser/compare/{worker,markdown}.ts',
    'src/site/styles/{site,changes}.css',
    'tests/**/*.{test,spec,setup,judge}.ts',
    // Tests run these as programs.
    'tests/**/*-process.ts',
    'tests/package/consumer.mts',
  ],
  project: ['{src,scripts,tests}/**/*.{js,ts,mts,astro,mdx,css}', '!**/fixtures/**'],
  compilers: {
    css: (text) =>
      [...text.matchAll(/(?:@import |url\()'([.@][^']+)'/g)]
        .map(([, path]) => `import '${path}';`)
        .join('\n'),
  },
  // The judges of examples run these.
  ignoreBinaries: ['go', 'gofmt', 'javac', 'micromamba', 'mvn'],
  ignoreDependencies: [
    // Its grammar is loaded by path.
    '@tree-sitter-grammars/tree-sitter-hcl',
    // The package test runs it by its path.
    'pnpm',
  ],
};
