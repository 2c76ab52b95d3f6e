import { isResource } from '../../model/lookup.ts';
import type { Property } from '../../model/property.ts';
import type { ApiSymbol, Method } from '../../model/symbol.ts';
import { withAnchor } from '../../routes/names.ts';
import { PageAnchors } from '../../routes/page-anchors.ts';
import type { ReleasePage } from '../../routes/page-kinds.ts';
import type { ReleaseRoutes } from '../../routes/release-routes.ts';
import { nodeAt, type SourceNode, textAt } from './source-tree.ts';
import type { Definition } from './definition.ts';

/** Each resource, function, method and property of a Pulumi schema. */
export function pulumiDefinitions(documents: SourceNode[], routes: ReleaseRoutes): Definition[] {
  const schema = documents.find((node) => textAt(node, 'name')?.trim() === routes.release.name);
  return routes.pages.flatMap((page) => definitionsOn(page, schema, routes));
}

function definitionsOn(
  page: ReleasePage,
  schema: SourceNode | undefined,
  routes: ReleaseRoutes,
): Definition[] {
  const href = routes.pageHref(page);
  const anchors = new PageAnchors(routes.release, page);
  const row = (node: SourceNode | undefined, target: Property | Method): Definition[] => {
    const anchor = anchors.of(target);
    return anchor === undefined ? [] : [{ node, href: withAnchor(href, anchor) }];
  };
  const rows = (
    properties: Property[] | undefined,
    owner: SourceNode | undefined,
    ...keys: string[]
  ) =>
    (properties ?? []).flatMap((property) => row(nodeAt(owner, ...keys, property.name), property));
  const callable = (node: SourceNode | undefined, { inputs, outputs }: ApiSymbol | Method) => [
    ...rows(inputs, node, 'inputs', 'properties'),
    ...rows(outputs, nodeAt(node, 'outputs') ?? nodeAt(node, 'returnType'), 'properties'),
  ];

  if (page.path === '') return rows(routes.release.configuration, schema, 'config', 'variables');
  if (page.kind === 'types') {
    return page.types.flatMap((type) =>
      type.kind === 'object'
        ? rows(type.properties, schema, 'types', type.token, 'properties')
        : [],
    );
  }
  if (page.kind !== 'symbol') return [];

  const { symbol } = page;
  if (!isResource(symbol)) {
    const node = nodeAt(schema, 'functions', symbol.token);
    return [{ node, href }, ...callable(node, symbol)];
  }
  const node = nodeAt(
    schema,
    ...(symbol.kind === 'provider' ? ['provider'] : ['resources', symbol.token]),
  );
  return [
    { node, href },
    ...rows(symbol.inputs, node, 'inputProperties'),
    ...rows(symbol.outputs, node, 'properties'),
    ...rows(symbol.state, node, 'stateInputs', 'properties'),
    ...rows(symbol.listInputs, node, 'listInputs', 'properties'),
    ...symbol.methods.flatMap((method) => {
      const definition = nodeAt(schema, 'functions', method.token);
      return [...row(definition, method), ...callable(definition, method)];
    }),
  ];
}
