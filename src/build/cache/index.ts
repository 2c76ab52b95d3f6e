import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import type { Problem, Warn } from '../../model/problem.ts';
import type { Reporter } from '../../model/reporter.ts';
import { ownFingerprint } from '../compile/program.js';
import { clearAway, namesIn } from '../folders.ts';
import { Contents } from './contents.ts';
import {
  digestOf,
  isIntact,
  markUsed,
  renewedMilliseconds,
  storeJson,
  writeNew,
  writeWhole,
} from './work-files.ts';

const keptMilliseconds = 7 * 24 * 60 * 60 * 1000;
const sweptFolders = [
  'cache',
  'contents',
  'models',
  'changes',
  'histories',
  'templates',
  'unpacked',
];

/** Results of earlier builds, by a key made of all that they depend on. */
export class Cache {
  readonly workDir: string;
  readonly contents: Contents;
  /** Called before a result that is not remembered is computed. */
  readonly onMiss?: () => void;

  constructor(workDir: string, onMiss?: () => void) {
    this.workDir = workDir;
    this.contents = new Contents(workDir);
    this.onMiss = onMiss;
  }

  /** The same on every machine, for the same provdoc and the same inputs. */
  keyOf(inputs: unknown): string {
    // Work files are named after their content, so their names are enough.
    const portable = (_: string, value: unknown) =>
      typeof value === 'string' && value.startsWith(this.workDir) ? basename(value) : value;
    const program = ownFingerprint(join(this.workDir, 'cache'));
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
    const [file, bytes] = [this.#fileOf(key), Buffer.concat([checksum, content])];
    if (!writeNew(file, bytes)) writeWhole(file, bytes);
  }

  /**
   * `filesOf` names the work files that a result refers to, without which it is of no use.
   * `isToKeep` refuses a result that may not belong to `inputs`.
   */
  remember<Result>(
    inputs: unknown,
    compute: () => Result,
    filesOf?: (result: Result) => string[],
    isToKeep: (result: Result) => boolean = () => true,
  ): Result {
    // A result that names work files is tied to this work folder.
    const key = this.keyOf([inputs, filesOf && digestOf(this.workDir)]);
    const known = this.get(key) as Result | undefined;
    if (known !== undefined && (filesOf?.(known) ?? []).every(isIntact)) return known;
    this.onMiss?.();
    const result = compute();
    if (isToKeep(result)) this.set(key, result);
    return result;
  }

  /** As `remember`, for a result that takes waiting. */
  async rememberAsync<Result>(inputs: unknown, compute: () => Promise<Result>): Promise<Result> {
    const key = this.keyOf(inputs);
    const known = this.get(key) as Result | undefined;
    if (known !== undefined) return known;
    this.onMiss?.();
    const result = await compute();
    this.set(key, result);
    return result;
  }

  /** Writes a work file, and gives its path. */
  store(folder: 'changes' | 'histories' | 'templates', value: unknown): string {
    return storeJson(join(this.workDir, folder), value).file;
  }

  /** Keeps an entry from the sweep without reading it. False, when there is none. */
  keep(key: string): boolean {
    return markUsed(this.#fileOf(key));
  }

  /** Once a day, deletes what no build has used for a week, killed builds' leftovers included. */
  sweep(warn: Warn): void {
    const key = digestOf('swept');
    const sweptAt = this.get(key) as number | undefined;
    if (sweptAt !== undefined && Math.abs(Date.now() - sweptAt) < renewedMilliseconds) return;
    this.set(key, Date.now());
    for (const folder of sweptAt === undefined ? [] : sweptFolders) {
      const dir = join(this.workDir, folder);
      for (const name of namesIn(dir)) {
        const used = statSync(join(dir, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
        if (Date.now() - used > keptMilliseconds) clearAway(join(dir, name), warn);
      }
    }
  }

  #fileOf(key: string): string {
    return join(this.workDir, 'cache', key);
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
