import { isResource } from '../../model/lookup.ts';
import type { Property } from '../../model/property.ts';
import type { ApiSymbol, Method } from '../../model/symbol.ts';
import { withAnchor } from '../../routes/names.ts';
import { PageAnchors } from '../../routes/page-anchors.ts';
import type { ReleasePage } from '../../routes/page-kinds.ts';
import type { ReleaseRoutes } from '../../routes/release-routes.ts';
import { fieldOf, type Value } from '../../values/tree.ts';
import { wordsAt } from './layout.ts';
import type { Definition } from './link.ts';

/** Each resource, function, method and property of a Pulumi schema. */
export function pulumiDefinitions(documents: Value[], routes: ReleaseRoutes): Definition[] {
  const schema = documents.find((node) => wordsAt(node, 'name')?.trim() === routes.release.name);
  return routes.pages.flatMap((page) => definitionsOn(page, schema, routes));
}

function definitionsOn(
  page: ReleasePage,
  schema: Value | undefined,
  routes: ReleaseRoutes,
): Definition[] {
  const href = routes.pageHref(page);
  const anchors = new PageAnchors(routes.release, page);
  const row = (node: Value | undefined, target: Property | Method): Definition[] => {
    const anchor = anchors.of(target);
    return anchor === undefined ? [] : [{ node, href: withAnchor(href, anchor) }];
  };
  const rows = (properties: Property[] | undefined, owner: Value | undefined, ...keys: string[]) =>
    (properties ?? []).flatMap((property) => row(fieldOf(owner, ...keys, property.name), property));
  const callable = (node: Value | undefined, { inputs, outputs }: ApiSymbol | Method) => [
    ...rows(inputs, node, 'inputs', 'properties'),
    ...rows(outputs, fieldOf(node, 'outputs') ?? fieldOf(node, 'returnType'), 'properties'),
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
    const node = fieldOf(schema, 'functions', symbol.token);
    return [{ node, href }, ...callable(node, symbol)];
  }
  const node = fieldOf(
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
      const definition = fieldOf(schema, 'functions', method.token);
      return [...row(definition, method), ...callable(definition, method)];
    }),
  ];
}
