// @ts-check
import { execFile } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { bundle } from './bundle.js';

/** Astro takes seconds, and most commands render no page, so the site is compiled apart. */
export const compilers = {
  code: (/** @type {string} */ outdir) => bundle('src/entries.ts', join(outdir, 'code.js')),
  site: compileSite,
};

/** @param {string} outdir */
async function compileSite(outdir) {
  const cwd = join(outdir, 'astro');
  mkdirSync(cwd, { recursive: true });
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1', NODE_ENV: 'production' };
  await promisify(execFile)(process.execPath, [join(import.meta.dirname, 'site.js')], { cwd, env });
  await bundle(join(cwd, 'dist', 'server', 'entry.mjs'), join(outdir, 'site.js'));
  rmSync(cwd, { recursive: true });
}

const keptMilliseconds = 24 * 60 * 60 * 1000;

/**
 * Gives `dir`, or a temporary folder where the package is read-only.
 * @param {string} dir
 * @param {keyof typeof compilers} part
 * @returns {Promise<string>}
 */
export async function compileInto(dir, part) {
  const compile = compilers[part];
  const parent = dirname(dir);
  let staging;
  try {
    mkdirSync(parent, { recursive: true });
    staging = mkdtempSync(`${dir}-`);
  } catch {
    const temporary = mkdtempSync(join(tmpdir(), 'provdoc-'));
    process.on('exit', () => rmSync(temporary, { recursive: true, force: true }));
    await compile(temporary);
    return temporary;
  }
  // A run that began before the last edit may still load its own code.
  for (const old of readdirSync(parent).map((name) => join(parent, name))) {
    const age = Date.now() - (statSync(old, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (age > keptMilliseconds) rmSync(old, { recursive: true, force: true });
  }
  try {
    const outdir = join(staging, 'compiled');
    await compile(outdir);
    renameSync(outdir, dir);
  } catch (error) {
    // Another run may have been quicker.
    if (!existsSync(dir)) throw error;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  return dir;
}
