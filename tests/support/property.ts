import fc from 'fast-check';

/** For a long run, PROPERTY_RUNS sets the number of cases, and PROPERTY_SEED gives other ones. */
export function propertyRuns(quick: number): { seed: number; numRuns: number } {
  const { PROPERTY_SEED = 1, PROPERTY_RUNS = quick } = process.env;
  return { seed: Number(PROPERTY_SEED), numRuns: Number(PROPERTY_RUNS) };
}

/** Each would set `ran`, or ask the site's own server for `probe`, if it were not kept as text. */
export const activeTexts = [
  '<script>globalThis.ran=1</script>',
  '"><img src=/probe onerror=globalThis.ran=1>',
  "'><svg onload=globalThis.ran=1>",
  '</title></code></pre></template><iframe src=/probe>',
  '<style>@import "/probe"</style>',
  '[a](javascript:globalThis.ran=1)',
  '<a href="data:text/html,probe">a</a>',
  'javascript:globalThis.ran=1',
  '![a](/probe)',
  '{globalThis.ran.at.build}',
  '${globalThis.ran.at.build}',
  '\n\nimport a from "./probe"\n\n',
  '---\nlayout: ./probe.astro\n---\n',
];

const awkwardPieces = [
  ...['__proto__', 'constructor', 'toString', 'index', 'latest', 'types', 'index.html', 'class'],
  ...['../', '..', '%2e%2e/', '%', '%zz', '$&', '--flag', '```', '*/', '{{% ref ', '%}}', '&amp;'],
  ...['\u001B[31m', '\u001B]0;a\u0007', '\u009B', '\u202E', '\u2028', '\uFEFF', '\uFDD0', '\uFFFF'],
  ...['\uD800', '\uDC00', '😀', 'İ', 'ß', '名', '\u0301', 'https://', 'v1', '1.0.0', 'a', 'B'],
  ...Array.from('\0\u007F\t\r\n /\\:.#?"\'`<>{}[]()|*_-@=,0'),
  'long'.repeat(80),
];

const piece = fc.constantFrom(...activeTexts, ...awkwardPieces);

export const anyText: fc.Arbitrary<string> = fc.oneof(
  { weight: 6, arbitrary: fc.string({ unit: piece, minLength: 1, maxLength: 4 }) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
  { weight: 1, arbitrary: fc.string() },
);
