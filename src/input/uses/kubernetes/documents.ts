import { fieldOf, holeAt, mapChildren, textAt, textOf, type Value } from '../../../values/tree.ts';
import type { Dialect } from '../../../values/yaml.ts';
import { helmAction } from '../../readers/documents/helm.ts';
import { kubectlDialect, objectsIn } from '../../readers/kubernetes/manifests.ts';
import { documentsIn, type Finds, type UserFile } from '../user-file.ts';

/** A value, and the file that its lines are in. */
export interface Written {
  file: UserFile;
  value: Value;
}

/** A text that holds an object or a JSON patch. Its variables are holes once it is read in turn. */
const holdsYaml = /(?:^|[\s{,"])(?:kind|op)"?:\s*\S/;

/** Flux, envsubst, Helm and SOPS fill in values before Kubernetes reads a file. */
const dialect: Dialect = (text, line, isQuoted) => {
  const hasVariable = text.includes('{') && (/\$\{\w/.test(text) || helmAction.test(text));
  return (hasVariable && !holdsYaml.test(text)) || text.startsWith('ENC[AES256_GCM,')
    ? holeAt(line)
    : kubectlDialect(text, line, isQuoted);
};

export function documentsOf(file: UserFile, finds: Finds): Value[] {
  const documents = documentsIn(file, finds, dialect);
  for (const it of documents)
    if (it.kind === 'object' && fieldOf(it, 'sops', 'mac')) it.fields.delete('sops');
  return documents;
}

/** The documents in a text value, with the lines of its file. */
export function documentsInText({ file, value }: Written, finds: Finds): Value[] {
  if (value.kind !== 'scalar') return [];
  const { line, textLine } = value;
  const inText: Finds = {
    ...finds,
    unreadable: (text, problem) => finds.unreadable(text, { ...problem, place: `line ${line}` }),
  };
  return documentsOf({ ...file, text: textOf(value) ?? '' }, inText).map((document) =>
    withLines(document, (inner) => (textLine ? textLine + inner - 1 : line)),
  );
}

export function withLines(value: Value, lineFor: (line: number) => number): Value {
  const line = lineFor(value.line);
  if (value.kind === 'scalar')
    return { ...value, line, textLine: value.textLine && lineFor(value.textLine) };
  return mapChildren({ ...value, line }, (child) => withLines(child, lineFor));
}

export function objectsOf(file: UserFile, documents: Value[]): Written[] {
  return documents.flatMap(objectsIn).map((value) => ({ file, value }));
}

/** Of an object, or of a reference to one. */
export function tokenOf(value: Value | undefined): string | undefined {
  const kind = textAt(value, 'kind');
  if (!kind) return undefined;
  const [group, version] = [textAt(value, 'group'), textAt(value, 'version')];
  const apiVersion = textAt(value, 'apiVersion') ?? (group && version && `${group}/${version}`);
  return apiVersion ? `${apiVersion}/${kind}` : undefined;
}

/** Such as `HelmRelease flux-system/podinfo`. */
export function nameOf(value: Value | undefined): string {
  const metadata = fieldOf(value, 'metadata') ?? value;
  const name = textAt(metadata, 'name') ?? textAt(metadata, 'generateName');
  const namespace = textAt(metadata, 'namespace');
  const kind = textAt(value, 'kind') ?? '';
  return name ? `${kind} ${namespace ? `${namespace}/` : ''}${name}` : kind;
}
