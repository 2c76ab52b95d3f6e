import { moduleOf } from '../../model/symbol.ts';
import {
  externalRefOf,
  providerOf,
  type Dependency,
  type ModuleResource,
  type TerraformModule,
} from '../../model/terraform-module.ts';
import type { Block, PartName } from '../blocks.ts';
import { note, part, section } from '../compose.ts';
import type { PageContext } from '../page-context.ts';
import { code, codes, type Inline } from '../text.ts';

const registry = 'https://registry.terraform.io';
const folders = { resource: 'resources', data: 'data-sources', ephemeral: 'ephemeral-resources' };

/** What a Terraform module needs, calls and declares. */
export function structureBlocks(page: PageContext, module: TerraformModule): Block[] {
  const { context } = page;
  const { requirements, calls, resources } = module;
  const table = (
    title: string,
    name: PartName,
    columns: string[],
    rows: Inline[][][],
    ...rest: Block[]
  ) =>
    rows.length > 0
      ? [section(page, title), part(name, () => [filledTable(columns, rows), ...rest])]
      : [];
  const dependencyRow = ({ name, source, version }: Dependency, href?: string) => [
    [code(name)],
    source ? [{ ...code(source), href }] : [],
    version ? [code(version)] : [],
  ];
  const localHref = ({ source = '' }: Dependency) => {
    const path =
      source.startsWith('.') &&
      new URL(`${source}/`, `file:///${module.path}/`).pathname
        .split('/')
        .filter(Boolean)
        .join('/');
    const target = context.release.symbols.find((it) => moduleOf(it)?.path === path);
    return target && context.routes.href(target);
  };

  const columns = ['Name', 'Source', 'Version'];
  const needs = [
    ...requirements.terraform.map((version) => dependencyRow({ name: 'terraform', version })),
    ...requirements.providers.map((it) => dependencyRow(it)),
  ];
  const aliases = codes(requirements.providers.flatMap((it) => it.aliases ?? [])).map((alias) =>
    note('meta', 'A call must pass the provider configuration ', alias, '.'),
  );
  const called = calls.map((it) => dependencyRow(it, localHref(it)));
  const declared = resources.map((it) => {
    const ref = externalRefOf(module, it);
    return [
      [
        {
          ...code(`${ref.token}.${it.name}`),
          href: context.hrefOf(ref) ?? registryHref(module, it),
        },
      ],
    ];
  });
  return [
    ...table('Requirements', 'Requirements', columns, needs, ...aliases),
    ...table('Called modules', 'Calls', columns, called),
    ...table('Resources', 'Resources', ['Address'], declared),
  ];
}

/** Without the columns that are empty. */
function filledTable(columns: string[], rows: Inline[][][]): Block {
  const isFilled = (_: unknown, at: number) => rows.some((row) => row[at]?.length);
  return {
    kind: 'table',
    columns: columns.filter(isFilled),
    rows: rows.map((row) => row.filter(isFilled)),
  };
}

/** An address that names a host may be in a private registry. */
function registryHref(module: TerraformModule, resource: ModuleResource): string | undefined {
  const provider = providerOf(module, resource).replace(/^registry\.terraform\.io\//, '');
  if (!/^[\w-]+\/[\w-]+$/.test(provider)) return undefined;
  const name = encodeURIComponent(resource.type.replace(/^[^_]+_/, ''));
  return `${registry}/providers/${provider}/latest/docs/${folders[resource.keyword]}/${name}`;
}
