import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { check } from 'prettier';
import ts from 'typescript';
import type { Batch } from './judge.ts';
import { writeSamples } from './sample-files.ts';
import { installed } from './tools.ts';

/** Compiles samples against the target's npm packages, and has Prettier check their layout. */
export async function compileTypescript(batch: Batch<string[]>): Promise<Map<string, string>> {
  const { target, samples, toolsDir, scratchDir } = batch;
  const sdkDir = await installed(toolsDir, `npm-${target.sdk.join('-')}`, (cwd) => {
    writeFileSync(join(cwd, 'package.json'), '{}');
    return execa(
      'npm',
      ['install', '--ignore-scripts', '--no-audit', '--prefer-offline', ...target.sdk],
      { cwd },
    );
  });
  symlinkSync(join(sdkDir, 'node_modules'), join(scratchDir, 'node_modules'));

  const ids = writeSamples(scratchDir, samples, '.ts');
  const program = ts.createProgram([...ids.keys()], {
    strict: true,
    noEmit: true,
    module: ts.ModuleKind.Node16,
    target: ts.ScriptTarget.ES2022,
  });
  const [setupFault] = [...program.getOptionsDiagnostics(), ...program.getGlobalDiagnostics()];
  if (setupFault) throw new Error(messageOf(setupFault));

  const failures = new Map<string, string>();
  for (const [file, id] of ids) {
    const source = program.getSourceFile(file);
    if (!source) throw new Error(`The compiler did not read ${file}.`);
    const faults = [
      ...program.getSyntacticDiagnostics(source),
      ...program.getSemanticDiagnostics(source),
    ];
    if (faults.length > 0) failures.set(id, faults.map(messageOf).join('\n'));
    else if (!(await check(source.text, { parser: 'typescript' }))) {
      failures.set(id, 'Prettier would lay it out differently.');
    }
  }
  return failures;
}

function messageOf({ messageText }: ts.Diagnostic): string {
  return ts.flattenDiagnosticMessageText(messageText, '\n');
}
