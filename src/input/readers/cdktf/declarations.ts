import type { Node, TSInterfaceDeclaration } from 'oxc-parser';
import { InputError, type Warn } from '../../../model/problem.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { withLf } from '../../../model/text.ts';
import { Mapping } from '../documents/mapping.ts';
import type { KindDeclaration } from '../kubernetes/kind.ts';
import { parseScript, placeAt } from '../typescript/parse.ts';
import { keyName, pathOf } from '../typescript/syntax.ts';
import { schemaOf, type Schema } from './schema.ts';

/** The kinds that a file declares; none when it is some other TypeScript. */
export function declarationsIn(file: SourceFile, warn: Warn): KindDeclaration[] {
  const text = withLf(file.text());
  if (!text.includes('ManifestConfig') || !/\bextends\s+(?:\w+\.)?ManifestConfig\b/.test(text)) {
    return [];
  }
  const script = parseScript(file, withoutPageText(text));
  const placeOf = (node: Node) => ({ file: file.label, place: placeAt(text, node.start) });
  return script.program.body.flatMap(manifestConfigOf).flatMap((config) => {
    const manifest = config.body.body
      .filter((member) => member.type === 'TSPropertySignature')
      .find((member) => keyName(member.key) === 'manifest')?.typeAnnotation?.typeAnnotation;
    if (!manifest) return [];
    const root = schemaOf(manifest, {
      script,
      isOneLine: !text.slice(config.start, config.end).includes('\n'),
      warnOfType: (node) => {
        warn({
          ...placeOf(node),
          message: 'This type is not written in place, so it is shown as any value.',
          hint: 'Read the CRD that the declaration was generated from instead.',
        });
      },
    });
    const kind = kindOf(root);
    if (kind) return [{ ...kind, schema: new Mapping(kind.schema, { file, warn }) }];
    throw new InputError({
      ...placeOf(manifest),
      message: 'This manifest does not say which kind it is.',
      hint: 'Give `apiVersion` and `kind` a string literal each as their type.',
    });
  });
}

/** A copy from a web page may start with that page's text. Blanking it keeps the positions. */
function withoutPageText(text: string): string {
  const start = Math.max(0, text.search(/import \{ ?Manifest\b/));
  return text.slice(0, start).replace(/[^\n]/g, ' ') + text.slice(start);
}

function manifestConfigOf(statement: Node): TSInterfaceDeclaration[] {
  const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
  if (node?.type !== 'TSInterfaceDeclaration') return [];
  const parents = node.extends.map(({ expression }) => pathOf(expression).at(-1));
  return parents.includes('ManifestConfig') ? [node] : [];
}

function kindOf(root: Schema) {
  // Early releases nest the whole object under `spec`.
  const nested = root.properties?.spec;
  const isNested = ['apiVersion', 'kind', 'metadata', 'spec'].every(
    (name) => nested?.properties?.[name] && !root.properties?.status,
  );
  const object = nested && isNested ? nested : root;
  const [apiVersion, name] = ['apiVersion', 'kind'].map(
    (key) => (root.properties?.[key] ?? object.properties?.[key])?.enum?.[0],
  );
  if (typeof apiVersion !== 'string' || typeof name !== 'string') return undefined;
  const slash = apiVersion.lastIndexOf('/');
  // The generator's `metadata` is one stub for all kinds, and says nothing of this one.
  const properties = { ...object.properties, metadata: {} };
  return {
    name,
    kubernetes: {
      group: apiVersion.slice(0, Math.max(0, slash)),
      version: apiVersion.slice(slash + 1),
    },
    schema: { ...object, properties },
  };
}
