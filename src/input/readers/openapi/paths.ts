import { ensure } from '../../../model/maps.ts';
import type { KubernetesKind } from '../../../model/kubernetes.ts';
import type { Mapping } from '../documents/mapping.ts';

export const kindKey = 'x-kubernetes-group-version-kind';

/** The API version, the namespace, the plural and the subresource. */
const resourcePath =
  /^\/(?:api|apis\/[^/]+)\/[^/]+\/(namespaces\/\{namespace\}\/)?(?!watch\/)([^/{]+)(?:\/\{name\}(?:\/([^/]+))?)?$/;

const methods = ['get', 'post', 'put', 'patch', 'delete'];

type Serving = Required<Pick<KubernetesKind, 'scope' | 'plural' | 'subresources'>>;

/** A group, version and kind as one text. */
export function tokenOf(kind: Mapping): string {
  return ['group', 'version', 'kind'].flatMap((key) => kind.text(key) ?? []).join('/');
}

/** How the paths serve each kind, by its token. */
export function servingOf(documents: Mapping[]): Map<string, Serving> {
  const byResource = new Map<string, Serving>();
  const byKind = new Map<string, Serving>();
  for (const [path, item] of documents.flatMap((it) => it.mapping('paths').entries())) {
    const [, namespace, plural, subresource] = resourcePath.exec(path) ?? [];
    if (!plural) continue;
    const apiVersion = path.split('/', path.startsWith('/apis/') ? 4 : 3).join('/');
    const serving = ensure(byResource, `${apiVersion}/${plural}`, (): Serving => ({
      scope: 'Cluster',
      plural,
      subresources: [],
    }));
    // A namespaced kind also has a path without one, which lists all namespaces.
    if (namespace) serving.scope = 'Namespaced';
    if (subresource) {
      serving.subresources = [...new Set([...serving.subresources, subresource])].sort();
      continue;
    }
    for (const method of methods) {
      const token = tokenOf(item.mapping(method).mapping(kindKey));
      if (token && !byKind.has(token)) byKind.set(token, serving);
    }
  }
  return byKind;
}
