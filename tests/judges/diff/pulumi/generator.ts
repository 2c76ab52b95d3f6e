import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { installed } from '../../tools.ts';
import type { Schema } from './schemas.ts';

export const generatorVersion = '3.280.0';

export type Files = Record<string, string>;

/** As `generator/main.go` describes it. */
export interface Sdk {
  refusal?: string;
  goError?: string;
  go?: Files;
  nodejs?: Files;
  python?: Files;
}

export interface Generator {
  /** The old schema's SDK, then those of the new ones. Only the first, if that is refused. */
  generate: (old: Schema, news: Schema[]) => Promise<Sdk[]>;
  close: () => Promise<unknown>;
}

export async function startGenerator(toolsDir: string): Promise<Generator> {
  const cwd = await build(toolsDir);
  const child = execa('./generator', { cwd, buffer: false, stderr: 'inherit' });
  const answers = child[Symbol.asyncIterator]();
  return {
    async generate(old, news) {
      child.stdin.write(`${JSON.stringify({ old, news })}\n`);
      return JSON.parse(String((await answers.next()).value)) as Sdk[];
    },
    async close() {
      child.stdin.end();
      await answers.next();
    },
  };
}

function build(toolsDir: string): Promise<string> {
  const sources = join(import.meta.dirname, 'generator');
  const hash = createHash('sha256');
  for (const name of readdirSync(sources)) hash.update(readFileSync(join(sources, name)));
  const name = `pulumi-generator-${generatorVersion}-${hash.digest('hex').slice(0, 8)}`;
  return installed(toolsDir, name, async (cwd) => {
    cpSync(sources, cwd, { recursive: true });
    const required = ['pkg', 'sdk'].map(
      (part) => `require github.com/pulumi/pulumi/${part}/v3 v${generatorVersion}\n`,
    );
    writeFileSync(join(cwd, 'go.mod'), `module generator\n\ngo 1.25\n\n${required.join('')}`);
    await execa('go', ['build', '-mod=mod', '-o', 'generator', '.'], { cwd });
  });
}
