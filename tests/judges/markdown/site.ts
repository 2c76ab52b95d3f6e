import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { command } from '../../support/provdoc.ts';
import { type Installation, type PlatformName, platforms } from './platforms.ts';

/** Someone's documentation site, into which provdoc writes. */
export class Site {
  readonly dir: string;
  readonly docsDir: string;
  readonly builtDir: string;
  readonly #format: PlatformName;
  readonly #installation: Installation;

  constructor(format: PlatformName, installation: Installation) {
    this.#format = format;
    this.#installation = installation;
    this.dir = mkdtempSync(join(installation.dir, 'site-'));
    this.docsDir = join(this.dir, platforms[format].docsDir);
    this.builtDir = join(this.dir, 'built');
    cpSync(join(import.meta.dirname, 'fixtures/sites', format), this.dir, { recursive: true });
  }

  async generate(folder: string, args: string[]): Promise<void> {
    const output = ['--format', this.#format, '--out', join(this.docsDir, folder)];
    await execa(process.execPath, [command, 'generate', ...args, ...output], { cwd: this.dir });
  }

  /** What the platform says when it refuses the pages. */
  async build(): Promise<string | undefined> {
    const { command, env } = this.#installation;
    rmSync(this.builtDir, { recursive: true, force: true });
    const { failed, all, shortMessage } = await execa(command[0], command.slice(1), {
      cwd: this.dir,
      env: { ...env, NO_COLOR: '1' },
      all: true,
      reject: false,
    });
    return failed ? `${shortMessage}\n${all}` : undefined;
  }

  remove(): void {
    rmSync(this.dir, { recursive: true, force: true });
  }
}
