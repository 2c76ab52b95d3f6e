import type { Mention } from '../../values/mention.ts';
import { fieldOf, textOf, type Value } from '../../values/tree.ts';
import type { Dialect } from '../../values/yaml.ts';
import { helmAction } from '../readers/documents/helm.ts';
import { kubectlDialect, objectsIn } from '../readers/kubernetes/manifests.ts';
import { documentsIn, type Finds, type UserFile } from './user-file.ts';

/** Flux, envsubst and Helm fill in variables before Kubernetes reads a file. */
const dialect: Dialect = (text, line, isQuoted) =>
  text.includes('{') && (/\$\{\w/.test(text) || helmAction.test(text))
    ? { kind: 'hole', line }
    : kubectlDialect(text, line, isQuoted);

/** The keys of a kustomization that change the manifests which it lists. */
const edits = ['patches', 'patchesJson6902', 'replacements', 'helmCharts'];

export function readManifests(file: UserFile, finds: Finds): void {
  for (const document of documentsIn(file, finds, dialect)) {
    findManifests(document, file.label, finds);
    const edit = edits.find((key) => fieldOf(document, key));
    if (edit && /kustomization\.ya?ml$/i.test(file.label)) {
      const hint = 'Pipe `kustomize build` into `--used-in -`.';
      finds.note({ file: file.label, message: `Its \`${edit}\` are not applied.`, hint });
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
  if (manifest?.kind === 'object') findManifests(manifest, file, finds);
  else {
    const message = 'An expression or a text gives this manifest.';
    finds.unread({ file, place: `line ${value.line}`, message });
  }
}

function findManifests(document: Value, file: string, finds: Finds): void {
  for (const value of objectsIn(document)) {
    const [apiVersion, kind] = [fieldOf(value, 'apiVersion'), fieldOf(value, 'kind')];
    if (!apiVersion || !kind) continue;
    if (apiVersion.kind === 'hole' || kind.kind === 'hole') {
      const message = 'An expression gives the API version or kind of this object.';
      finds.unread({ file, place: `line ${value.line}`, message });
    } else if (textOf(apiVersion) && textOf(kind)) {
      const tokens = [[apiVersion, kind].map(textOf).join('/')];
      finds.mention({ file, form: 'data', tokens, role: 'sets', value, line: apiVersion.line });
    }
  }
}
