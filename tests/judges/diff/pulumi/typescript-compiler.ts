import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import ts from 'typescript';
import { installed } from '../../tools.ts';
import type { Files } from './generator.ts';

const runtime = '@pulumi/pulumi@3.279.0';

const options: ts.CompilerOptions = {
  strict: true,
  noEmit: true,
  types: [],
  lib: ['lib.es2020.d.ts'],
  module: ts.ModuleKind.Node16,
  target: ts.ScriptTarget.ES2020,
};

/** For each SDK, the first error of the program that imports it, if there is one. */
export type Compile = (program: string, sdks: Files[]) => (string | undefined)[];

/** The SDKs stay in memory, and Pulumi's runtime is parsed once for all of them. */
export async function typescriptCompiler(toolsDir: string): Promise<Compile> {
  const root = await installed(toolsDir, `npm-${runtime}`, (cwd) => {
    writeFileSync(join(cwd, 'package.json'), '{}');
    return execa(
      'npm',
      ['install', '--ignore-scripts', '--no-audit', '--prefer-offline', runtime],
      { cwd },
    );
  });
  const disk = ts.createCompilerHost(options);
  const parsed = new Map<string, ts.SourceFile | undefined>();

  return (program, sdks) => {
    const files = new Map<string, string>();
    const programs = sdks.map((sdk, index) => {
      const { name } = JSON.parse(sdk['package.json'] ?? '') as { name: string };
      for (const [path, text] of Object.entries(sdk)) {
        if (path.endsWith('.ts')) files.set(join(root, `${index}/node_modules`, name, path), text);
      }
      const path = join(root, `${index}/program.ts`);
      files.set(path, program);
      return path;
    });
    const folders = new Set([...files.keys()].flatMap(foldersAbove));
    const compiled = ts.createProgram(programs, options, {
      ...disk,
      directoryExists: (path) =>
        folders.has(path.replace(/\/$/, '')) || ts.sys.directoryExists(path),
      fileExists: (path) => files.has(path) || disk.fileExists(path),
      realpath: (path) => path,
      getSourceFile(path, version) {
        const text = files.get(path);
        if (text !== undefined) return ts.createSourceFile(path, text, version);
        if (!parsed.has(path)) parsed.set(path, disk.getSourceFile(path, version));
        return parsed.get(path);
      },
    });
    return programs.map((path) => {
      const source = compiled.getSourceFile(path);
      const [fault] = [
        ...compiled.getSyntacticDiagnostics(source),
        ...compiled.getSemanticDiagnostics(source),
      ];
      return fault && ts.flattenDiagnosticMessageText(fault.messageText, ' ');
    });
  };
}

function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}
