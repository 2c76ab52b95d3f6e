import type { KubernetesKind, PrinterColumn } from '../../model/kubernetes.ts';
import { type ApiSymbol, isServed, type Resource } from '../../model/symbol.ts';
import type { ReleaseRoutes } from '../../routes/release-routes.ts';
import { jsonSchemaFolder, jsonSchemaPath } from '../../routes/text-routes.ts';
import type { Block } from '../blocks.ts';
import { note, part, section } from '../compose.ts';
import type { PageContext } from '../page-context.ts';
import { code, codes, fact, type Fact, type Inline } from '../text.ts';

// What only a Kubernetes kind has.

/** Names the API version to use in place of one that is not served. */
export function successorNote(routes: ReleaseRoutes, symbol: ApiSymbol): Block | undefined {
  const successor = routes.families.get(symbol)?.members.find((it) => isServed(it.symbol));
  if (isServed(symbol) || !successor) return undefined;
  const link = { text: successor.version, href: routes.href(successor.symbol) };
  return note('meta', 'This API version is not served. Use ', link, '.');
}

export function kindFacts(kind: KubernetesKind): Fact[] {
  const service = [
    kind.served !== undefined && (kind.served ? 'Served' : 'Not served'),
    kind.storage && 'the storage version',
  ];
  return [
    ...fact('Scope', kind.scope),
    ...fact('This version', service.filter(Boolean).join(', ')),
    ...fact('Plural', kind.plural !== undefined && code(kind.plural)),
    ...fact('Short names', ...codes(kind.shortNames)),
    ...fact('Categories', ...codes(kind.categories)),
    ...fact('Subresources', ...codes(kind.subresources)),
    ...fact('Field selectors', ...codes(kind.selectableFields)),
  ];
}

export function columnBlocks(columns: PrinterColumn[]): Block[] {
  const isDescribed = columns.some((column) => column.description);
  const rows = columns.map(({ name, type, jsonPath, description = '', wide }): Inline[][] => [
    wide ? [`${name} `, { text: '-o wide', look: 'badge' }] : [name],
    [type],
    [code(jsonPath)],
    ...(isDescribed ? [[description]] : []),
  ]);
  return [
    note('intro', 'What ', code('kubectl get'), ' shows beside each object’s name.'),
    {
      kind: 'table',
      columns: ['Column', 'Type', 'From', ...(isDescribed ? ['Description'] : [])],
      rows,
    },
  ];
}

export function editorSection(page: PageContext, resource: Resource): Block[] {
  const { schemaOrigin, info } = page.context;
  const path = jsonSchemaPath(resource);
  if (schemaOrigin === undefined || !path) return [];
  const href = info.root + jsonSchemaFolder + path;
  const comment = `# yaml-language-server: $schema=${schemaOrigin}${href}`;
  return [
    section(page, 'In your editor'),
    part('EditorComment', () => [
      note(
        'intro',
        resource.kind === 'values'
          ? 'Put this line above your values, and your editor completes and checks them with this chart’s '
          : 'Put this line above a manifest, and your editor completes and checks it with this kind’s ',
        { text: 'JSON Schema', href },
        '.',
      ),
      { kind: 'code', snippets: [{ code: comment, syntax: 'yaml' }] },
    ]),
  ];
}
