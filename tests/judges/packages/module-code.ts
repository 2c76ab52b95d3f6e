// Takes modules apart with tree-sitter, so that the judge does not rest on provdoc's own parser.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { Language, type Node, Parser } from 'web-tree-sitter';

await Parser.init();
const grammar = '@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm';
const parser = new Parser().setLanguage(
  await Language.load(createRequire(import.meta.url).resolve(grammar)),
);

export interface Call {
  /** Unique among the calls that are validated together. */
  label: string;
  /** The called folder, from the module's root. */
  path: string;
  inputs: string[];
  outputs: string[];
}

const metaArguments = ['source', 'version', 'providers', 'depends_on', 'count', 'for_each'];

function blocksIn(code: string, type: string) {
  const blocks = parser.parse(code)?.rootNode.descendantsOfType('block') ?? [];
  return blocks
    .filter((node) => node.firstChild?.text === type && node.parent?.parent?.type === 'config_file')
    .map((node) => {
      const body = node.children.find((it) => it.type === 'body')?.children ?? [];
      const attributes = body.filter((it) => it.type === 'attribute');
      const source = attributes.find((it) => it.firstChild?.text === 'source')?.lastChild?.text;
      const label = node.child(1)?.text.replaceAll('"', '') ?? '';
      return { text: node.text, label, attributes, source: source?.slice(1, -1) ?? '' };
    });
}

function codeIn(folder: string): string {
  const files = globSync('*.tf', { cwd: folder, absolute: true });
  return files.map((file) => readFileSync(file, 'utf8')).join('\n');
}

/** The module's variables and the names of its outputs, which need no provider. */
export function interfaceOf(folder: string): string {
  const code = codeIn(folder);
  return [
    ...blocksIn(code, 'variable').map(({ text }) => text),
    ...blocksIn(code, 'output').map(({ label }) => `output "${label}" { value = null }`),
  ].join('\n');
}

export function callsRemoteModule(folder: string): boolean {
  return blocksIn(codeIn(folder), 'module').some(
    ({ source }) => !source.startsWith('.') || callsRemoteModule(resolve(folder, source)),
  );
}

/** The calls of the module and its submodules in `examples/`. */
export function callsInExamples(root: string): Call[] {
  const folders = new Set(globSync('examples/**/*.tf', { cwd: root }).map(dirname));
  return [...folders].flatMap((folder) => {
    const code = codeIn(join(root, folder));
    return blocksIn(code, 'module').flatMap(({ label, source, attributes }) => {
      const path = relative(root, resolve(root, folder, source));
      if (!source.startsWith('.') || !/^(?:modules\/[^/]+)?$/.test(path)) return [];
      const used = code.matchAll(new RegExp(`\\bmodule\\.${label}\\.(\\w+)`, 'g'));
      return {
        label: `${folder}-${label}`.replace(/[^\w-]/g, '-'),
        path,
        inputs: inputsAmong(attributes),
        outputs: [...new Set([...used].map(([, name]) => name))],
      };
    });
  });
}

export function callIn(code: string, label: string, path: string): Call {
  const block = blocksIn(code, 'module').at(-1);
  if (!block || parser.parse(code)?.rootNode.hasError) throw new Error(`This is no call: ${code}`);
  return { label, path, inputs: inputsAmong(block.attributes), outputs: [] };
}

function inputsAmong(attributes: Node[]): string[] {
  return attributes.filter((it) => !metaArguments.includes(it.firstChild?.text ?? '')).map(alone);
}

/** The code, with the unknown `var.any` for each reference and file that it would need. */
function alone(node: Node): string {
  const isReference = node.type === 'variable_expr' && node.nextSibling?.type === 'get_attr';
  const readsFile = node.type === 'function_call' && /^(?:template)?file/.test(node.text);
  if (isReference || readsFile) return 'var.any';
  let [code, at] = ['', 0];
  for (const child of node.children) {
    code += node.text.slice(at, child.startIndex - node.startIndex) + alone(child);
    at = child.endIndex - node.startIndex;
  }
  return code + node.text.slice(at);
}

export function codeOf({ label, inputs, outputs }: Call, source: string): string {
  return [
    `module "${label}" {\n  source = "${source}"`,
    ...inputs.map((input) => `  ${input}`),
    '}',
    ...outputs.map((name) => `locals { ${label}-${name} = module.${label}.${name} }`),
    '',
  ].join('\n');
}
