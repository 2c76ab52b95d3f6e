import type { Mention } from '../../values/mention.ts';
import { fieldOf, itemsOf, textOf, type Value } from '../../values/tree.ts';
import type { Dialect } from '../../values/yaml.ts';
import { helmAction } from '../readers/documents/helm.ts';
import { asBoolean } from '../readers/kubernetes/literals.ts';
import { documentsIn } from './documents.ts';
import type { Finds, UserFile } from './text.ts';

/** Kubernetes reads YAML 1.1. Flux, envsubst and Helm fill in variables before it does. */
const dialect: Dialect = (text, line, isQuoted) => {
  if (text.includes('{') && (/\$\{\w/.test(text) || helmAction.test(text)))
    return { kind: 'hole', line };
  if (isQuoted) return undefined;
  const value = /^0[0-7]+$/.test(text) ? Number.parseInt(text, 8) : asBoolean(text);
  return value === undefined ? undefined : { kind: 'scalar', line, value };
};

/** The keys of a kustomization that change the manifests which it lists. */
const edits = ['patches', 'patchesJson6902', 'replacements', 'helmCharts'];

export function readManifests(file: UserFile, finds: Finds): void {
  for (const document of documentsIn(file, finds, dialect)) {
    findManifests(document, { file: file.label, form: 'data' }, finds);
    const edit = edits.find((key) => fieldOf(document, key));
    if (edit && /kustomization\.ya?ml$/i.test(file.label)) {
      const hint = 'Pipe `kustomize build` into `--used-in -`.';
      finds.warn({ file: file.label, message: `Its \`${edit}\` are not applied.`, hint });
    }
  }
}

/** The manifest in a resource of Terraform's or Pulumi's providers for Kubernetes. */
export function findEmbedded(
  { tokens: [token = ''], role, value, file }: Mention,
  finds: Finds,
): void {
  if (role !== 'sets' || !/^kubernetes:|^kube(?:rnetes|ctl)_manifest$/.test(token)) return;
  const manifest = token.includes(':') ? value : fieldOf(value, 'manifest');
  if (manifest?.kind === 'object') findManifests(manifest, { file, form: 'data' }, finds);
  else {
    const message = 'An expression or a text gives this manifest.';
    finds.unread({ file, place: `line ${value.line}`, message });
  }
}

/** In an object, or in a list of them. `list` is a typed list, whose items need not say their kind. */
function findManifests(
  value: Value,
  origin: Pick<Mention, 'file' | 'form'>,
  finds: Finds,
  list?: Value,
): void {
  for (const item of itemsOf(value)) findManifests(item, origin, finds, list);
  const versionField = fieldOf(value, 'apiVersion') ?? fieldOf(list, 'apiVersion');
  const kindField = fieldOf(value, 'kind');
  const apiVersion = textOf(versionField);
  const kind = textOf(kindField) ?? textOf(fieldOf(list, 'kind'))?.replace(/List$/, '');
  const items = fieldOf(value, 'items');
  if (versionField && kindField && [versionField, kindField].some((it) => it.kind === 'hole')) {
    const message = 'An expression gives the API version or kind of this object.';
    finds.unread({ file: origin.file, place: `line ${value.line}`, message });
  } else if (kind?.endsWith('List') && items?.kind === 'list') {
    findManifests(items, origin, finds, kind === 'List' ? undefined : value);
  } else if (versionField && apiVersion && kind && value.kind === 'object') {
    const tokens = [`${apiVersion}/${kind}`];
    finds.mention({ ...origin, tokens, role: 'sets', value, line: versionField.line });
  }
}
