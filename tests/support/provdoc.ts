import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

export const command = path.join(import.meta.dirname, '../../scripts/provdoc.js');

export const sampleDir = path.join(import.meta.dirname, '../../schemas/lockbox');

export const sampleOperator = path.join(`${sampleDir}-operator`, '0.4.0');

/** Runs `provdoc dev` on a free port, and waits until it serves. */
export async function startDev(cwd: string, ...args: string[]) {
  const child = spawn(process.execPath, [command, 'dev', '--port', '0', ...args], { cwd });
  const errors = text(child.stderr);
  const stop = async () => void (await Promise.all([once(child, 'close'), child.kill()]));
  for await (const line of createInterface(child.stdout)) {
    const url = /^Serving at (\S+)/.exec(line)?.[1];
    if (url) return (child.stdout.resume(), { url, stop });
  }
  throw new Error(`dev ended before it served:\n${await errors}`);
}

/** A temporary working directory, in which the command runs as it does for a user. */
export class Workspace {
  readonly dir = mkdtempSync(path.join(tmpdir(), 'provdoc-test-'));

  /** Anything but a string is written as JSON. */
  write(file: string, content: string | object): void {
    const target = path.join(this.dir, file);
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(target, typeof content === 'string' ? content : JSON.stringify(content));
  }

  run(...args: string[]) {
    return this.pipe('', ...args);
  }

  async pipe(input: string, ...args: string[]) {
    const child = spawn(process.execPath, [command, ...args], { cwd: this.dir });
    child.stdin.end(input || undefined);
    const [stdout, stderr] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { status: child.exitCode, stdout, stderr };
  }

  /** Runs `provdoc build`, which must succeed, and gives the site's folder. */
  async build(...args: string[]): Promise<string> {
    const { status, stderr } = await this.run('build', ...args, '--out', 'site');
    if (status !== 0) throw new Error(`The build ended with status ${String(status)}:\n${stderr}`);
    return path.join(this.dir, 'site');
  }

  remove(): void {
    rmSync(this.dir, { recursive: true, force: true });
  }
}
