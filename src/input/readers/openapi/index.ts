import { knownAs } from '../../../model/knowledge.ts';
import type { Release } from '../../../model/release.ts';
import { defined } from '../defined.ts';
import type { Mapping } from '../documents/mapping.ts';
import { documentExtensions } from '../documents/parse.ts';
import { at } from '../documents/values.ts';
import { readKind } from '../kubernetes/kind.ts';
import { contentsOf } from '../kubernetes/release.ts';
import type { Reader } from '../reader.ts';
import { Definitions, definitionsIn } from './definitions.ts';
import { declarationsIn } from './kinds.ts';
import { kindKey } from './paths.ts';
import { sharedTypesOf } from './shared-types.ts';

export const openApiReader: Reader = {
  ecosystem: 'kubernetes',
  expects: "Kubernetes' OpenAPI",
  joins: true,
  extensions: documentExtensions,
  claimsBroken: (path, text) =>
    /\.json$/i.test(path) && /"\$ref":\s?"#\/[\w/]{1,20}\/io\.k8s\.api\./.test(text),
  read({ documents: all }) {
    // Version 3 knows more, so where a folder holds both it comes first and wins.
    const documents = all
      .filter(describesKinds)
      .toSorted((a, b) => Number(a.has('swagger')) - Number(b.has('swagger')));
    const definitions = new Definitions(documents);
    const declarations = declarationsIn(documents, definitions);
    if (declarations.length === 0) return [];

    const shared = sharedTypesOf(definitions, declarations);
    const kinds = declarations.map((kind) => readKind(kind, shared.refer));
    const contents = contentsOf(kinds, shared.read());
    const isScoped = declarations.some(({ kubernetes }) => kubernetes.scope);
    const known = knownAs('unknown', [
      'pruning',
      documents.some((document) => document.has('swagger')) &&
        !documents.some((document) => document.has('openapi')) &&
        'default',
      !definitions.listAllowedValues() && 'constraints',
      !isScoped && 'kindMetadata',
    ]);
    return [
      defined<Release>({
        name: 'kubernetes',
        version: versionOf(documents),
        ecosystem: 'kubernetes',
        format: 'kubernetes-openapi',
        known,
        configuration: [],
        ...contents,
      }),
    ];
  },
};

/** Any other OpenAPI document is passed over. */
function describesKinds(document: Mapping): boolean {
  return Object.values(definitionsIn(document)?.raw ?? {}).some((definition) =>
    Array.isArray(at(definition, kindKey)),
  );
}

/** A server gives its own. The files in Kubernetes' repository say `unversioned`. */
function versionOf(documents: Mapping[]): string | undefined {
  return documents
    .map((document) => document.mapping('info'))
    .filter((info) => info.text('title') === 'Kubernetes')
    .map((info) => /^v?(\d+\.\d+(?:\.\d+)?)/.exec(info.text('version') ?? '')?.[1])
    .find(Boolean);
}
