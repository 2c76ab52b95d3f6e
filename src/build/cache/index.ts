import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import type { Problem, Warn } from '../../model/problem.ts';
import type { Reporter } from '../../model/reporter.ts';
import { ownFingerprint } from '../compile/program.js';
import { clearAway, namesIn } from '../leftovers.ts';
import { digestOf, isIntact, markUsed, writeWhole } from './work-files.ts';

const keptMilliseconds = 7 * 24 * 60 * 60 * 1000;

/** Results of earlier builds, by a key made of all that they depend on. */
export class Cache {
  readonly #workDir: string;

  constructor(workDir: string) {
    this.#workDir = workDir;
  }

  /** The same on every machine, for the same provdoc and the same inputs. */
  keyOf(inputs: unknown): string {
    // Work files are named after their content, so their names are enough.
    const portable = (_: string, value: unknown) =>
      typeof value === 'string' && value.startsWith(this.#workDir) ? basename(value) : value;
    const program = ownFingerprint(join(this.#workDir, 'cache'));
    return digestOf(program.digest + JSON.stringify(inputs, portable));
  }

  /** Nothing, when the entry is absent or damaged. */
  get(key: string): unknown {
    const file = this.#fileOf(key);
    if (!markUsed(file)) return undefined;
    const bytes = readFileSync(file);
    const content = bytes.subarray(4);
    if (content.length === 0 || bytes.readUInt32BE() !== crc32(content, crc32(key)))
      return undefined;
    return deserialize(content);
  }

  set(key: string, value: unknown): void {
    const content = serialize(value);
    const checksum = Buffer.alloc(4);
    checksum.writeUInt32BE(crc32(content, crc32(key)));
    writeWhole(this.#fileOf(key), Buffer.concat([checksum, content]));
  }

  /** `filesOf` names the work files that a result refers to, without which it is of no use. */
  remember<Result>(
    inputs: unknown,
    compute: () => Result,
    filesOf?: (result: Result) => string[],
    isToKeep: (result: Result) => boolean = () => true,
  ): Result {
    // A result that names work files is tied to this work folder.
    const key = this.keyOf([inputs, filesOf && digestOf(this.#workDir)]);
    const known = this.get(key) as Result | undefined;
    if (known !== undefined && (filesOf?.(known) ?? []).every(isIntact)) return known;
    const result = compute();
    if (isToKeep(result)) this.set(key, result);
    return result;
  }

  /** As `remember`, for a result that takes waiting. */
  async rememberAsync<Result>(inputs: unknown, compute: () => Promise<Result>): Promise<Result> {
    const key = this.keyOf(inputs);
    const known = this.get(key) as Result | undefined;
    if (known !== undefined) return known;
    const result = await compute();
    this.set(key, result);
    return result;
  }

  /** Deletes what no build has used for a week, killed builds' leftovers included. */
  sweep(warn: Warn): void {
    for (const folder of [
      'cache',
      'contents',
      'models',
      'changes',
      'histories',
      'templates',
      'unpacked',
    ]) {
      const dir = join(this.#workDir, folder);
      for (const name of namesIn(dir)) {
        const used = statSync(join(dir, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
        if (Date.now() - used > keptMilliseconds) clearAway(join(dir, name), warn);
      }
    }
  }

  #fileOf(key: string): string {
    return join(this.#workDir, 'cache', key);
  }
}

/** Also keeps the warnings, to give them again when the work is taken from the cache. */
export function recording(reporter: Reporter): Reporter & { warnings: Problem[] } {
  const warnings: Problem[] = [];
  const warn = (warning: Problem) => {
    warnings.push(warning);
    reporter.warn(warning);
  };
  return { progress: (...state) => reporter.progress(...state), warn, warnings };
}
