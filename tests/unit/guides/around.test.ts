import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { wcagContrast } from 'culori';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { accentFor } from '../../../src/site/accent.ts';
import { resolveSettings } from '../../../src/input/config/settings.ts';
import { sitemapsOf } from '../../../src/writers/listings/sitemap.ts';
import { project } from '../sources/project.ts';

describe('the accent', () => {
  const tokens = readFileSync(
    join(import.meta.dirname, '../../../src/site/styles/tokens.css'),
    'utf8',
  );
  const grounds = [...tokens.matchAll(/--(?:page|panel|sunken): light-dark\((#\w+), (#\w+)\)/g)];

  it('is readable on every background of both themes', () => {
    expect(grounds).toHaveLength(3);
    const colours = fc.stringMatching(/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/);
    const property = fc.property(colours, (colour) => {
      for (const [, light = '', dark = ''] of grounds) {
        expect(wcagContrast(accentFor(colour, 'light'), light)).toBeGreaterThanOrEqual(4.5);
        expect(wcagContrast(accentFor(colour, 'dark'), dark)).toBeGreaterThanOrEqual(4.5);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 50, examples: [['#fff'], ['#000'], ['ff0']] });
  });

  it('stays as given where it is readable', () => {
    expect(accentFor('#1d56b8', 'light')).toBe('#1d56b8');
  });

  it.each([
    ['accent: #ff0000', "Put it in quotes: accent: '#ff0000'"],
    ['accent: red', 'This is not a hex colour.'],
  ])('is refused as %s', (config, message) => {
    const root = project({ 'provdoc.yaml': config });
    expect(() => resolveSettings({}, () => undefined, root)).toThrow(message);
  });
});

it.each([
  [50_000, ['sitemap']],
  [50_001, ['sitemap-1', 'sitemap-2', 'sitemap']],
])('writes %i URLs to %j', (count, names) => {
  const hrefs = Array.from({ length: count }, (_, at) => `/d/${String(at)}/`);
  const files = sitemapsOf('https://example.com', '/d/', hrefs);
  expect([...files.keys()]).toEqual(names);
  expect([...files.values()].join().match(/<url>/g)).toHaveLength(count);
  expect(files.get('sitemap')?.includes('https://example.com/d/sitemap-2.xml')).toBe(
    count > 50_000,
  );
});
