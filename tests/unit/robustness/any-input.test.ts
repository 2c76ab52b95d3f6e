import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import type { SourceFormat } from '../../../src/model/release.ts';
import { anyText, propertyRuns } from '../../support/property.ts';
import { sampleDir } from '../../support/provdoc.ts';
import { formats, type ProviderFiles, providerFiles, textFields } from '../../support/providers.ts';
import { readFiles, readUnlessRefused, runStages } from '../../support/stages.ts';

const runs = propertyRuns(20);
vi.setConfig({ testTimeout: 60_000 + 1000 * runs.numRuns });

const samples: Partial<Record<SourceFormat, string>> = {
  'pulumi-schema': '1.1.0/schema.yaml',
  crd: '../lockbox-operator/0.4.0/crds.yaml',
  terraform: '../lockbox-terraform/0.9.0/schema.json',
};

function soundInputs(format: SourceFormat): ProviderFiles[] {
  const sample = samples[format];
  if (!sample) return [providerFiles(format)];
  const text = readFileSync(path.join(sampleDir, sample), 'utf8');
  return [providerFiles(format), { [path.basename(sample)]: text }];
}

type Edit = (text: string) => string;

/** Uniform, where fast-check's own numbers favour the ends of their range. */
const position = fc.noBias(fc.nat(999_999));

function replacing(pattern: RegExp, at: number, replace: (found: string[]) => string): Edit {
  return (text) => {
    const found = text.match(pattern) ?? [];
    let index = 0;
    return text.replace(pattern, (old) => (index++ === at % found.length ? replace(found) : old));
  };
}

function swapping(pattern: RegExp): fc.Arbitrary<Edit> {
  return fc
    .tuple(position, position)
    .map(([at, from]) => replacing(pattern, at, (found) => found[from % found.length] ?? ''));
}

function replacingValue(at: number, value: unknown): Edit {
  return (text) => {
    try {
      let count = 0;
      JSON.parse(text, () => count++);
      let index = 0;
      return JSON.stringify(JSON.parse(text, (_, old) => (index++ === at % count ? value : old)));
    } catch {
      return replacing(/"[^"\n]*"|(?<=: ).+$/gm, at, () => JSON.stringify(value))(text);
    }
  };
}

const edit: fc.Arbitrary<Edit> = fc.oneof(
  position.map((at) => (text: string) => text.slice(0, at % (text.length + 1))),
  position.map((at) => replacing(/^.*\n/gm, at, () => '')),
  fc.tuple(position, anyText).map(([at, text]) => replacing(/\w+|\W/g, at, () => text)),
  fc.tuple(position, fc.jsonValue({ maxDepth: 2 })).map((args) => replacingValue(...args)),
  swapping(/\w+/g),
  swapping(/"[^"\n]*"/g),
  swapping(/^.*\n/gm),
);

describe.each(formats)('%s', (format) => {
  const [sound = expect.unreachable()] = readFiles(providerFiles(format));

  function expectPagesOrRefusal(files: ProviderFiles): void {
    for (const release of readUnlessRefused(files)) runStages(release, sound);
  }

  test('the sound input is read in full', () => {
    expect(sound.format).toBe(format);
    for (const field of ['name', 'property', 'type']) {
      expect(JSON.stringify(sound)).toContain(`"name":"${field}"`);
    }
  });

  test('a damaged input gives pages or a clear error', () => {
    const damaged = fc
      .tuple(
        fc.constantFrom(...soundInputs(format)),
        fc.array(fc.tuple(position, edit), { minLength: 1, maxLength: 3 }),
      )
      .map(([input, edits]) => {
        const files = Object.entries(input);
        for (const [at, change] of edits) {
          const file = files[at % files.length];
          if (file) file[1] = change(file[1]);
        }
        return Object.fromEntries(files);
      });
    fc.assert(fc.property(damaged, expectPagesOrRefusal), runs);
  });

  test('any text in any field gives pages or a clear error', () => {
    const texts = fc.dictionary(fc.constantFrom(...textFields), anyText, { minKeys: 3 });
    fc.assert(
      fc.property(texts, (given) => expectPagesOrRefusal(providerFiles(format, given))),
      runs,
    );
  });
});
