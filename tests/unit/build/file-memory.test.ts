import fc from 'fast-check';
import { utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { FileMemory } from '../../../src/build/cache/file-memory.ts';
import { Cache } from '../../../src/build/cache/index.ts';
import { storeReleases } from '../../../src/build/cache/store-release.ts';
import { readInput } from '../../../src/input/read-sources.ts';
import { sourceFile as fileAt } from '../../../src/input/sources/source-files.ts';
import type { ReleaseFiles } from '../../../src/input/sources/source.ts';
import { InputError, type Problem } from '../../../src/model/problem.ts';
import type { Recall, SourceFile } from '../../../src/model/source-file.ts';
import { propertyRuns } from '../../support/property.ts';
import { sourceFile } from '../../support/releases.ts';
import { project } from '../sources/project.ts';

/** The text of a file in one of its states. */
type Text = (state: number) => string;

/** The last two earn a warning, and are split into sections. */
const words = ['Plain.', 'Other words.', 'Lost \ufffd.', 'Use it. ## Import'];
const said = (state: number) => words[state].replace(' ##', '\n##');
const either = (state: number, even: string, odd: string) => (state % 2 === 0 ? even : odd);

const nodeClass = (name: string, state: number) => `import * as pulumi from "@pulumi/pulumi";
/** ${said(state)} */
export declare class ${name} extends pulumi.CustomResource {
  static get(name: string, state?: ${name}Args): ${name};
  static isInstance(obj: any): obj is ${name};
  constructor(name: string, args: ${name}Args);
  readonly size: pulumi.Output<enums.Size>;
  open(args: ${name}Args): void;
}
export interface ${name}Args { lid: pulumi.Input<inputs.Lid>; box: pulumi.Input<Box> }`;

const nodeCode = (name: string, state: number) => `class ${name} {
  constructor() {
    resourceInputs["lid"] = ${either(state, 'args.lid', 'pulumi.secret(args.lid)')};
    const replace = { replaceOnChanges: [${state > 1 ? '"lid.colour"' : ''}] };
  }
  open() { pulumi.runtime.call("demo:index:${name}/open"); }
}
${name}.__pulumiType = 'demo:index/${name.toLowerCase()}:${name}';`;

const pythonGetter = (name: string, type: string, state: number) => `
    @property
    @pulumi.getter
    def ${name}(self) -> ${type}:
        """${said(state)}"""
        return pulumi.get(self, "${name}")
`;

const pythonClass = (name: string, state: number) => `from ._inputs import *
@pulumi.input_type
class ${name}Args:${pythonGetter('lid', "pulumi.Input['LidArgs']", state)}
class ${name}(pulumi.CustomResource):
    def _internal_init(__self__, resource_name: str, opts=None, lid=None):
        __props__ = ${name}Args.__new__(${name}Args)
        replace_on_changes = pulumi.ResourceOptions(replace_on_changes=[${either(state, '', '"lid.colour"')}])
        super(${name}, __self__).__init__('demo:index:${name}', resource_name, __props__, opts)
`;

const cdktfKind = (name: string, state: number) => `interface Config extends ManifestConfig {
  manifest: {
    apiVersion?: "demo.example.com/v1";
    kind?: "${name}";
    /** ${said(state)} */
    spec: { size: ${either(state, 'number', 'Elsewhere')} };
  };
}`;

/** In its second state, it defines the other file's kind differently. */
const definition = (name: string, state: number) => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: demo.dev
  names: { kind: ${state === 1 ? 'Box' : name} }
  versions:
    - name: v1
      schema:
        openAPIV3Schema:
          description: ${JSON.stringify(said(state))}
          properties:
            spec:
              properties:
                size: { type: ${state === 3 ? 'huge' : 'integer'}, description: "\\a${name}." }
`;

const sample = (state: number) =>
  `apiVersion: demo.dev/v1\nkind: Box\nmetadata: { name: a }\nspec: { size: ${either(state, '1', 'big')} }\n`;

const docsPage = (name: string, state: number) => `# demo_${name}

${said(state)}

## Argument Reference

* \`lid\` - (${either(state, 'Required', 'Optional')}) A \`lid\` block.

The \`lid\` block supports:

* \`colour\` - (Optional) Defaults to \`red\`.
`;

const formats: Record<string, Record<string, Text>> = {
  'a Node SDK': {
    'box.d.ts': (state) => nodeClass('Box', state),
    'box.js': (state) => nodeCode('Box', state),
    'jar.d.ts': (state) => nodeClass('Jar', state),
    'jar.js': (state) => nodeCode('Jar', state),
    'types/input.d.ts': (state) =>
      `export interface ${state === 1 ? 'Cap' : 'Lid'} { /** ${said(state)} */ colour?: pulumi.Input<string> }`,
    'types/output.d.ts': (state) =>
      `export interface Lid { colour${either(state, '', '?')}: string }`,
    'types/enums/index.d.ts': (state) =>
      `export declare const Size: { /** ${said(state)} */ readonly Big: "big" }; export type Size = string;`,
    'config/vars.d.ts': (state) => `/** ${said(state)} */ export declare const lid: inputs.Lid;`,
  },
  'a Python SDK': {
    'pulumi_demo/box.py': (state) => pythonClass('Box', state),
    'pulumi_demo/jar.py': (state) => pythonClass('Jar', state),
    'pulumi_demo/_inputs.py': (state) =>
      `@pulumi.input_type\nclass ${state === 1 ? 'Cap' : 'Lid'}Args:${pythonGetter('colour', 'str', state)}`,
    'pulumi_demo/_enums.py': (state) =>
      `@pulumi.type_token("demo:index:Size")\nclass Size(str, Enum):\n    BIG = "big"\n    """${said(state)}"""\n`,
    'pulumi_demo/config/vars.py': (state) =>
      `__config__ = pulumi.Config('demo')\nclass _ExportableConfig(types.ModuleType):\n    @property\n    def lid(self) -> str:\n        """${said(state)}"""\n        return __config__.get('lid')\n`,
  },
  'cdktf declarations': {
    'box.d.ts': (state) => cdktfKind('Box', state),
    'jar.d.ts': (state) => cdktfKind('Jar', state),
  },
  CRDs: {
    'box.yaml': (state) => definition('Box', state),
    'jar.yaml': (state) => definition('Jar', state),
    'bundle.yaml': (state) => `${definition('Cup', state)}---\n${sample(state)}`,
    'templates/pot.yaml': (state) =>
      definition(either(state, 'Pot', '"{{ .Values.kind }}"'), state),
    'samples/box.yaml': sample,
  },
  'Terraform docs': {
    'docs/resources/box.md': (state) => docsPage('box', state),
    'docs/resources/jar.md': (state) => docsPage('jar', state),
    'docs/guides/setup.md': (state) => `# Setup\n\n${said(state)}\n`,
  },
};

function inputOf(texts: Map<string, string>): ReleaseFiles {
  const all = [...texts].map(([path, text]) => sourceFile(path, text));
  const companions = all.filter(({ path }) => /\.md$|^samples\//.test(path));
  return { label: 'demo', files: all.filter((it) => !companions.includes(it)), companions };
}

/** The models as text, since the order of keys reaches their digest. */
function outcomeOf(input: ReleaseFiles, warnings: Problem[] = []) {
  try {
    return { warnings, models: JSON.stringify(readInput(input, (it) => warnings.push(it))) };
  } catch (error) {
    if (error instanceof InputError) return { warnings, problems: error.problems };
    throw error;
  }
}

function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Also lists what was parsed. That is frozen, so that a step which changes it fails. */
function readWith(memory: FileMemory, cache: Cache, input: ReleaseFiles) {
  const warnings: Problem[] = [];
  const parsed = new Set<string>();
  const watched = (file: SourceFile): SourceFile => {
    if (!file.memory) return file;
    const { digest, recall: original } = file.memory;
    const recall: Recall = (purpose, files, read) =>
      original(purpose, files, () => (parsed.add(file.path), frozen(read())));
    return { ...file, memory: { digest, recall } };
  };
  const { result: outcome } = memory.read(input, { cache, digests: new Map(), warnings }, (it) =>
    outcomeOf(
      { ...it, files: it.files.map(watched), companions: it.companions?.map(watched) },
      warnings,
    ),
  );
  return { outcome, parsed: [...parsed] };
}

describe.each(Object.entries(formats))('%s', (_, format) => {
  const paths = Object.keys(format);
  const original = () => new Map(paths.map((path) => [path, format[path](0)]));

  test('is parsed only where it changed, by the next release and by the next build', () => {
    const [memory, cache, texts] = [new FileMemory(), new Cache(project({})), original()];
    const first = readWith(memory, cache, inputOf(texts));
    expect(first.outcome).toHaveProperty('models');
    expect(first.parsed.sort()).toEqual(
      paths.filter((path) => !/\.js$|^samples\//.test(path)).sort(),
    );
    const [path] = paths;
    texts.set(path, format[path](0).replace('Plain', 'New'));
    expect(readWith(memory, cache, { ...inputOf(texts), label: 'next' }).parsed).toEqual([path]);
    expect(readWith(new FileMemory(), cache, inputOf(texts)).parsed).toEqual([path]);
    expect(readWith(new FileMemory(), cache, inputOf(texts)).parsed).toEqual([]);
  });

  test('gives what a cold read gives, after any edits', () => {
    const edit = fc.record({
      action: fc.constantFrom('save', 'save', 'delete', 'rename', 'break'),
      path: fc.constantFrom(...paths),
      state: fc.nat(words.length - 1),
      isNewBuild: fc.boolean(),
    });
    const property = fc.property(fc.array(edit, { minLength: 6 }), (edits) => {
      const [cache, texts] = [new Cache(project({})), original()];
      let memory = new FileMemory();
      readWith(memory, cache, inputOf(texts));
      for (const { action, path, state, isNewBuild } of edits) {
        const text = texts.get(path) ?? '';
        texts.delete(path);
        if (action === 'save') texts.set(path, format[path](state));
        if (action === 'rename')
          texts.set(path.replace(/(?=[^/]+$)/, either(state, 'sub/', 'new')), text);
        if (action === 'break') texts.set(path, text.slice(0, -8));
        if (isNewBuild) memory = new FileMemory();
        expect(readWith(memory, cache, inputOf(texts)).outcome).toEqual(outcomeOf(inputOf(texts)));
      }
    });
    fc.assert(property, propertyRuns(5));
  });
});

test('an unchanged file of CRDs is not opened', () => {
  const cache = new Cache(project({}));
  const openedBy = (texts: string[]) => {
    const files = texts.map((text, at) => sourceFile(`${at}.yaml`, text));
    const memory = new FileMemory();
    const digests = new Map(files.map((file) => [file, memory.digestOf(file)]));
    const spies = files.map((file) => vi.spyOn(file, 'text'));
    memory.read({ label: 'demo', files }, { cache, digests, warnings: [] }, outcomeOf);
    return spies.map(({ mock }) => mock.calls.length > 0);
  };
  const box = definition('Box', 0);
  expect(openedBy([box, definition('Jar', 0)])).toEqual([true, true]);
  expect(openedBy([box, definition('Cup', 0)])).toEqual([false, true]);
});

test('a file that is saved while it is read is not kept under its old digest', () => {
  const [box, jar] = ['Box', 'Jar'].map((name) => cdktfKind(name, 0));
  const storedFrom = (workDir: string, text: () => string) => {
    const input = {
      label: 'demo',
      files: ['a.d.ts', 'b.d.ts'].map((path) => ({ path, label: path, text })),
    };
    const means = { cache: new Cache(workDir), memory: new FileMemory() };
    return storeReleases(input, { ...means, warn: () => undefined })[0]?.release.digest;
  };
  const workDir = project({});
  let readings = 0;
  const torn = storedFrom(workDir, () => (++readings <= 2 ? box : jar));
  const cold = storedFrom(project({}), () => box);
  expect(torn).not.toBe(cold);
  expect(storedFrom(workDir, () => box)).toBe(cold);
});

test('an old file is opened for its digest again only when it has been written', () => {
  const location = join(project({ 'a.ts': 'one' }), 'a.ts');
  const file = fileAt(location, 'a.ts', 'a.ts');
  const bytes = vi.spyOn(file, 'bytes');
  const { digestOf } = new FileMemory();
  const first = digestOf(file);
  vi.setSystemTime(Date.now() + 60_000);
  onTestFinished(() => void vi.useRealTimers());
  expect([digestOf(file), digestOf(file)]).toEqual([first, first]);
  expect(bytes).toHaveBeenCalledTimes(2);
  writeFileSync(location, 'two');
  utimesSync(location, 1, 1);
  expect(digestOf(file)).not.toBe(first);
});
