import { filesInForce } from '../../../values/hcl/folder.ts';
import { posix } from 'node:path';
import { ensure, groupBy } from '../../../model/maps.ts';
import type { Release } from '../../../model/release.ts';
import { blocksOf } from '../../../values/hcl/index.ts';
import { textOf } from '../../../values/tree.ts';
import type { UserFiles } from '../files.ts';
import type { Finds, UserFile } from '../user-file.ts';
import { calleeOf } from './callee.ts';
import { declarationsIn, readFolder, settingOf, type Declaration } from './folder.ts';
import { installedFor, isStale, type Installed } from './installed.ts';
import { Module } from './module.ts';
import { parseModuleSource } from './source.ts';
import { generatedBy } from './terragrunt.ts';

/** Terragrunt's files may have any name that ends in `.hcl`. */
export const terraformNames =
  /\.(?:tf|tofu)(?:(?:test)?\.json)?$|(?<!\.lock|\.pkr|\.nomad|\.tflint)\.hcl$/;
const testName = /\.(?:(?:tf|tofu)test\.(?:hcl|json)|tfmock\.hcl)$/;
const isTest = ({ label }: UserFile) => testName.test(label);
const isTerragrunt = (file: UserFile) => /(?<!\.tfquery)\.hcl$/.test(file.label) && !isTest(file);
const isOwn = (file: UserFile) => !isTest(file) && !isTerragrunt(file);

/** Reads these files, and the modules that they call. A call of one of `releases` is a mention. */
export function readTerraform(
  files: UserFile[],
  finds: Finds,
  disk: UserFiles,
  releases: Release[] = [],
): void {
  new Configuration(files, finds, disk, releases).read();
}

class Configuration {
  readonly #given: Map<string, UserFile[]>;
  readonly #finds: Finds;
  readonly #disk: UserFiles;
  readonly #releases: Release[];
  readonly #modules = new Map<string, Module>();
  /** The module that each call leads to, if any root has it. */
  readonly #calls = new Map<Declaration, Module | undefined>();
  readonly #lists = new Map<string, Installed>();
  readonly #followed = new Set<Module>();

  constructor(files: UserFile[], finds: Finds, disk: UserFiles, releases: Release[]) {
    this.#releases = releases;
    this.#given = groupBy(files, ({ label }) => posix.dirname(label));
    this.#finds = finds;
    this.#disk = disk;
  }

  read(): void {
    const tests: (() => void)[] = [];
    for (const [folder, files] of this.#given) {
      if (files.some(isOwn)) this.#follow(folder, '', this.#installed(folder), []);
      for (const file of filesInForce(files)) {
        if (isTest(file)) tests.push(...this.#test(file, folder));
        else if (isTerragrunt(file)) this.#terragrunt(file, folder);
      }
    }
    const called = new Set(
      [...this.#modules.values()].flatMap((it) => [...it.names.callees.values()]),
    );
    for (const module of this.#modules.values()) module.read(called.has(module.names));
    for (const read of tests) read();
    for (const [call, module] of this.#calls) {
      const { keyword, origin, body, callee } = call;
      if (module || !this.#isLookedInto(call)) continue;
      // The call is checked all the same, and only what the module asks of providers is not.
      this.#finds[callee ? 'note' : 'unread']({
        file: origin.file,
        place: `line ${body.line}`,
        message: 'This module is not installed, or not in the version that is asked for.',
        hint:
          keyword === 'module'
            ? 'Run `terraform get` or `tofu get` in the root module.'
            : 'Of Terragrunt’s sources, only plain relative paths are followed.',
      });
    }
  }

  /** What is inside a module of the releases matters only to providers. */
  #isLookedInto({ callee }: Declaration): boolean {
    return !callee || this.#releases.some(({ terraform }) => terraform);
  }

  #installed(root: string): Installed {
    return ensure(this.#lists, root, () => installedFor(root, this.#disk, this.#finds));
  }

  #module(folder: string): Module {
    return ensure(this.#modules, folder, () => {
      const given = this.#given.get(folder)?.filter(isOwn) ?? [];
      const files =
        given.length > 0
          ? given
          : this.#disk
              .inFolder(folder, false)
              .filter((it) => terraformNames.test(it.label) && isOwn(it));
      return new Module(readFolder(files, this.#finds), this.#finds);
    });
  }

  /** `key` has the names of the calls that lead here from the root, and `callers` their modules. */
  #follow(folder: string, key: string, installed: Installed, callers: Module[]): Module {
    const module = this.#module(folder);
    // Another way to a module shows more of it only if `init` has listed that way.
    if (callers.includes(module) || (this.#followed.has(module) && !installed.has(key)))
      return module;
    this.#followed.add(module);
    for (const call of module.declarations.filter(({ keyword }) => keyword === 'module')) {
      const inner = [key, ...call.labels].filter(Boolean).join('.');
      const callee = this.#call(call, posix.dirname(call.origin.file), inner, installed, [
        ...callers,
        module,
      ]);
      if (callee) module.names.callees.set(call, callee.names);
    }
    return module;
  }

  #call(
    call: Declaration,
    from: string,
    key: string,
    installed: Installed,
    callers: Module[] = [],
  ) {
    const [source, version] = ['source', 'version'].map((name) => textOf(settingOf(call, name)));
    const copy = installed.get(key);
    const remote = copy && !isStale(copy, source, version) ? copy.folder : undefined;
    const parsed = parseModuleSource(source ?? '');
    const isLocal = parsed.kind === 'local';
    const folder = isLocal
      ? posix.join(parsed.path.startsWith('/') ? '/' : from, parsed.path, '.')
      : remote;
    const module = folder === undefined ? undefined : this.#module(folder);
    const local =
      isLocal && module ? { path: folder ?? '', declarations: module.declarations } : undefined;
    // A module's own parts are upgraded with it.
    if (call.keyword === 'module' && !(isLocal && from.includes('.terraform/')))
      call.callee = calleeOf(this.#releases, parsed, local);
    if (folder !== undefined && this.#isLookedInto(call))
      this.#follow(folder, key, installed, callers);
    this.#calls.set(call, module ?? this.#calls.get(call));
    return module;
  }

  /** A test lies beside its module or in a folder of it. Each run may name another module. */
  #test(file: UserFile, folder: string): (() => void)[] {
    const root =
      this.#given.get(folder)?.some(isOwn) && posix.basename(folder) !== 'tests'
        ? folder
        : posix.join(folder, '..');
    const tested =
      this.#modules.get(root) ??
      (this.#given.get(root)?.some(isOwn) ? this.#module(root) : new Module([], this.#finds));
    const name = posix.relative(root, file.label).replace(testName, '').replaceAll('/', '.');
    return declarationsIn(file, this.#finds).map((block) => {
      const call = moduleUnderTest(block);
      const key = ['test', name, ...block.labels].join('.');
      const other =
        block.keyword === 'run' && call && this.#call(call, root, key, this.#installed(root));
      return () => (other || tested).readBlocks([block]);
    });
  }

  #terragrunt(file: UserFile, folder: string): void {
    const blocks = declarationsIn(file, this.#finds);
    for (const block of blocks) {
      const hasSource =
        ['terraform', 'unit', 'stack'].includes(block.keyword) && settingOf(block, 'source');
      if (hasSource) this.#call(block, folder, '', new Map());
    }
    const generated = blocks
      .filter((it) => it.keyword === 'generate')
      .flatMap((it) => generatedBy(it, this.#finds));
    this.#modules.set(file.label, new Module(generated, this.#finds));
    this.#follow(file.label, '', new Map(), []);
  }
}

function moduleUnderTest({ body, origin }: Declaration): Declaration | undefined {
  const [block] = blocksOf(body, 'module', 0);
  return block && { ...block, keyword: 'module', origin, overrides: [] };
}
