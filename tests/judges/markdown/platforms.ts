import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { condaPrefix, installed, toolsDir } from '../tools.ts';

/** A real site generator. Its site in `fixtures/sites/` has pages of its own. */
export interface Platform {
  tool: string;
  /** Where a site keeps its Markdown. */
  docsDir: string;
  install: () => Promise<Installation>;
}

export interface Installation {
  /** Sites are built below this folder, where Node finds the packages. */
  dir: string;
  /** Run in a site's folder, it writes `built/`, and fails on whatever the platform can check. */
  command: [string, ...string[]];
  env?: Record<string, string>;
}

const versions = { starlight: '0.43.1', docusaurus: '3.10.2', mkdocs: '9.8.3', hugo: '0.162.1' };

export const platforms = {
  starlight: {
    tool: `Starlight ${versions.starlight}`,
    docsDir: 'src/content/docs',
    install: () =>
      nodeProgram(
        [`@astrojs/starlight@${versions.starlight}`, 'astro@7.5.1'],
        ['astro', 'build', '--outDir', 'built'],
      ),
  },
  docusaurus: {
    tool: `Docusaurus ${versions.docusaurus}`,
    docsDir: 'docs',
    install: () =>
      nodeProgram(
        [
          ...['core', 'faster', 'plugin-content-docs', 'theme-classic'].map(
            (name) => `@docusaurus/${name}@${versions.docusaurus}`,
          ),
          'react@19.3.1',
          'react-dom@19.3.1',
        ],
        ['docusaurus', 'build', '--no-minify', '--out-dir', 'built'],
      ),
  },
  mkdocs: {
    tool: `MkDocs Material ${versions.mkdocs}`,
    docsDir: 'docs',
    async install() {
      const packages = [
        `mkdocs-material==${versions.mkdocs}`,
        'mkdocs==1.6.1',
        'pymdown-extensions==14.0.1',
      ];
      const dir = await installed(toolsDir, packages.join(' '), async (folder) => {
        await execa('python3', ['-m', 'venv', folder]);
        await execa(join(folder, 'bin/pip'), ['install', '--no-compile', ...packages]);
      });
      return { dir, command: [join(dir, 'bin/mkdocs'), 'build', '--strict', '-d', 'built'] };
    },
  },
  hugo: {
    tool: `Hugo ${versions.hugo}`,
    docsDir: 'content',
    async install() {
      const dir = await condaPrefix(toolsDir, [`hugo=${versions.hugo}`]);
      const checks = ['--panicOnWarning', '--printPathWarnings'];
      return { dir, command: [join(dir, 'bin/hugo'), ...checks, '--destination', 'built'] };
    },
  },
} satisfies Record<string, Platform>;

export type PlatformName = keyof typeof platforms;

async function nodeProgram(
  packages: string[],
  [program, ...args]: [string, ...string[]],
): Promise<Installation> {
  // Astro's command refuses Node 20.
  const node = await condaPrefix(toolsDir, ['nodejs=24']);
  const env = {
    PATH: [join(node, 'bin'), process.env.PATH].join(delimiter),
    ASTRO_TELEMETRY_DISABLED: '1',
    NO_UPDATE_NOTIFIER: '1',
    NODE_OPTIONS: '--max-old-space-size=8192',
  };
  const dir = await installed(toolsDir, packages.join(' '), async (cwd) => {
    writeFileSync(join(cwd, 'package.json'), '{}');
    await execa('npm', ['install', '--no-audit', '--no-fund', ...packages], { cwd, env });
  });
  return { dir, command: [join(dir, 'node_modules/.bin', program), ...args], env };
}
