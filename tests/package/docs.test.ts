// Runs the commands that the manual shows, and follows its links.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import GithubSlugger from 'github-slugger';
import type { Nodes } from 'mdast';
import { toString } from 'mdast-util-to-string';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, onTestFinished, test } from 'vitest';
import { command, sampleDir, sampleOperator, Workspace } from '../support/provdoc.ts';

const root = join(import.meta.dirname, '../..');
const inDocs = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
const pages = ['README.md', 'CONTRIBUTING.md', ...inDocs.map((name) => `docs/${name}`)];

/** What the manual's readers have in their own folders. */
const standIns = {
  schemas: join(root, 'schemas'),
  docs: join(root, 'docs'),
  'config/crd': sampleOperator,
  'schema.yaml': join(sampleDir, '1.2.0/schema.yaml'),
};

function nodesOf(page: string): Nodes[] {
  const below = (node: Nodes): Nodes[] => [
    node,
    ...('children' in node ? node.children.flatMap(below) : []),
  ];
  return below(
    unified()
      .use(remarkParse)
      .use(remarkGfm)
      .parse(readFileSync(join(root, page))),
  );
}

function anchorsOf(page: string): string[] {
  const slugger = new GithubSlugger();
  return nodesOf(page).flatMap((node) =>
    node.type === 'heading' ? slugger.slug(toString(node)) : [],
  );
}

/** A server is stopped as soon as it serves, so it must be a script's last command. */
async function run(script: string, cwd: string) {
  const env = { ...process.env, PATH: `${join(cwd, 'bin')}:${process.env.PATH}` };
  const shell = spawn('bash', ['-eo', 'pipefail', '-c', script], {
    cwd,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const result = { output: '', hasServed: false };
  for (const stream of [shell.stdout, shell.stderr]) {
    stream.on('data', (chunk: Buffer) => {
      result.output += chunk.toString();
      if (result.hasServed || !/^Serving .*http/m.test(result.output) || !shell.pid) return;
      result.hasServed = true;
      process.kill(-shell.pid);
    });
  }
  await once(shell, 'close');
  return { status: result.hasServed ? 0 : shell.exitCode, output: result.output };
}

describe.each(pages)('%s', (page) => {
  test('links only to what exists', () => {
    const targets = nodesOf(page).flatMap((node) =>
      'url' in node && !node.url.includes(':') ? node.url : [],
    );
    const broken = targets.filter((url) => {
      const [path, anchor] = url.split('#');
      const file = path ? join(dirname(page), path) : page;
      return !existsSync(join(root, file)) || (anchor && !anchorsOf(file).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  const scripts = nodesOf(page)
    .flatMap((node) => (node.type === 'code' && node.lang === 'sh' ? node.value : []))
    .filter((script) => !script.startsWith('# Needs a network'));

  if (scripts.length === 0) return;
  test('shows commands that work', async () => {
    const workspace = new Workspace();
    onTestFinished(() => workspace.remove());
    for (const [name, source] of Object.entries(standIns))
      cpSync(source, join(workspace.dir, name), { recursive: true });
    mkdirSync(join(workspace.dir, 'bin'));
    symlinkSync(command, join(workspace.dir, 'bin/provdoc'));
    for (const script of scripts) {
      const { status, output } = await run(script, workspace.dir);
      expect(status, `${script}\n\n${output}`).toBe(
        Number(/# Exits with status (\d)/.exec(script)?.[1] ?? 0),
      );
    }
  });
});
