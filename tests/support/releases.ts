import type { Warn } from '../../src/model/problem.ts';
import type { Release } from '../../src/model/release.ts';
import type { SourceFile } from '../../src/model/source-file.ts';
import { readReleases } from '../../src/input/readers/index.ts';

export function sourceFile(path: string, text: string): SourceFile {
  return { path, label: path, text: () => text };
}

/** Reads a Pulumi schema written as an object. Its name is `demo` unless it gives one. */
export function pulumiRelease(schema: object, warn: Warn = () => undefined): Release {
  // Settings for one SDK do not take the others away.
  const sdks = { nodejs: {}, python: {}, go: {}, csharp: {}, java: {} };
  const { language } = schema as { language?: object };
  const settings = language && { language: { ...sdks, ...language } };
  const text = JSON.stringify({ name: 'demo', resources: {}, ...schema, ...settings });
  const [release] = readReleases([sourceFile('schema.json', text)], warn);
  if (!release) throw new Error('The schema gave no release.');
  return release;
}
