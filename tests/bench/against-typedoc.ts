import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { installed, toolsDir } from '../judges/tools.ts';
import type { Bench } from './bench.ts';
import { measure, showStages } from './measure.ts';

const sdks = { databricks: '1.110.0', aws: '7.48.0' };

/** The folder of a Node SDK, in a project that also has TypeDoc. */
export async function installedSdk(name: keyof typeof sdks): Promise<string> {
  const project = await installed(toolsDir, `typedoc-${name}`, (dir) => {
    const packages = ['typedoc@0.28', 'typescript@5', `@pulumi/${name}@${sdks[name]}`];
    return execa('npm', ['install', '--ignore-scripts', '--prefix', dir, ...packages]);
  });
  return join(project, 'node_modules', '@pulumi', name);
}

/** Builds an SDK cold, in turn with TypeDoc, and again unchanged. Returns the site's folder. */
export async function againstTypedoc(bench: Bench, name: keyof typeof sdks): Promise<string> {
  const sdk = await installedSdk(name);
  const project = join(sdk, '../../..');
  const entry = join(sdk, 'index.d.ts');
  const tsconfig = join(project, 'tsconfig.json');
  const compilerOptions = { skipLibCheck: true, module: 'node16', target: 'es2022' };
  writeFileSync(tsconfig, JSON.stringify({ compilerOptions, files: [entry] }));

  const cwd = join(bench.dir, name);
  let typedocPages = 0;
  const [cold, again, typedoc] = await bench.inTurn(
    () => bench.provdoc(bench.fresh(name), 'build', sdk),
    () => bench.provdoc(cwd, 'build', sdk),
    async () => {
      const out = bench.fresh('typedoc');
      const options = [
        '--tsconfig',
        tsconfig,
        '--out',
        out,
        '--skipErrorChecking',
        '--disableSources',
        '--readme',
        'none',
      ];
      const result = await measure(
        [join(project, 'node_modules/typedoc/bin/typedoc'), entry, ...options],
        project,
      );
      if (!existsSync(join(out, 'index.html'))) throw new Error('TypeDoc wrote no site.');
      typedocPages = readdirSync(out, { recursive: true }).filter((file) =>
        file.endsWith('.html'),
      ).length;
      if (result.status !== 0) console.log(`TypeDoc ended with status ${result.status}.`);
      return result;
    },
  );

  bench.compare(`Cold build of ${name}`, cold, 'TypeDoc', typedoc);
  console.log(`  ${showStages(cold)}; TypeDoc wrote ${typedocPages} pages`);
  bench.compare(`Rebuild of ${name}, nothing changed`, again, 'cold', cold);
  return join(cwd, 'dist');
}
