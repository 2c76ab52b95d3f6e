import { join, posix } from 'node:path';
import { startOf } from '../files.ts';
import {
  chartFilesOf,
  docsFilesOf,
  isPicture,
  isSample,
  isUnfitSample,
  logosNamedBy,
  samplesOf,
} from './companions.ts';
import { definitionsOf } from './definitions.ts';
import { isBehindDocs, isMarkdown, registryDocsOf, terraformDocsOf } from './docs.ts';
import { filesBelow, filesIn, hasFile, hasFolder, ownFilesBelow } from './tree.ts';

/** What to read of a provider's repository, as paths from its root. */
export interface Contents {
  files: string[];
  companions: string[];
}

const projectFile = /^(go\.mod|main\.go|PROJECT|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?)$/;
const schemaFile = /(^|\/)schema\.(json|ya?ml)$/;

/** Whether a folder is the root of a program's source code, and so no mere folder of schemas. */
export function isProject(root: string): boolean {
  return (
    ['provider/cmd', 'config/crd/bases'].some((folder) => hasFolder(root, folder)) ||
    filesIn(root, '').some((name) => projectFile.test(name)) ||
    (['sdk', 'provider'].every((folder) => hasFolder(root, folder)) && hasFile(root, 'Makefile'))
  );
}

/** Whether a file of an archive may be needed besides those that the readers ask for. */
export function isRepositoryFile(path: string): boolean {
  const name = posix.basename(path);
  const isPage = isMarkdown(name) && /(^|\/)docs\//.test(path);
  return isPage || isPicture(name) || projectFile.test(name) || /^Makefile$|\.tpl$/.test(name);
}

/** Nothing, unless the project is a Pulumi provider, a Terraform provider or an operator. */
export function contentsOf(root: string, name: string): Contents | undefined {
  const contents = pulumiProvider(root, name) ?? terraformProvider(root) ?? operator(root, name);
  return contents && withLogos(root, contents);
}

/** What lies beside the files of a release whose folder is read whole. */
export function companionsBeside(root: string, files: string[]): string[] {
  const companions = [
    ...docsFilesOf(root, registryDocsOf(root)),
    ...samplesOf(root),
    ...chartFilesOf(root, ''),
  ];
  const nearFiles = files.filter((path) => hasFile(root, path));
  return withLogos(root, { files: nearFiles, companions }).companions;
}

function withLogos(root: string, { files, companions }: Contents): Contents {
  const logos = logosNamedBy(root, [...files, ...companions]);
  return { files, companions: [...new Set([...companions, ...logos])] };
}

function pulumiProvider(root: string, name: string): Contents | undefined {
  const plugins = filesBelow(root, 'provider/cmd', (folder) =>
    folder.startsWith('pulumi-resource-'),
  );
  const loose = hasFolder(root, 'sdk') ? [...filesIn(root, ''), ...filesIn(root, 'provider')] : [];
  const schemas = [...plugins, ...loose].filter((path) => schemaFile.test(path));
  const schema = schemas.find((path) => path.includes(`-resource-${name}/`)) ?? schemas[0];
  if (schema === undefined || (loose.includes(schema) && terraformDocsOf(root))) return undefined;
  return { files: [schema], companions: docsFilesOf(root, registryDocsOf(root)) };
}

function terraformProvider(root: string): Contents | undefined {
  const docs = terraformDocsOf(root);
  if (docs === undefined) return undefined;
  const exports = ownFilesBelow(root).filter(
    (path) =>
      // By its name alone, so that a broken one is reported.
      path === 'schema.json' ||
      (path.endsWith('.json') &&
        !path.startsWith('examples/') &&
        startOf(join(root, path)).includes('"provider_schemas"')),
  );
  const [schema] = exports
    .filter((path) => path === 'schema.json' || !isBehindDocs(root, path, docs))
    .sort((left, right) => left.split('/').length - right.split('/').length);
  const lock = schema && posix.join(posix.dirname(schema), '.terraform.lock.hcl');
  const examples = filesBelow(root, 'examples').filter((path) => /\.(tf|hcl|sh)$/.test(path));
  return {
    files: [
      ...(schema ? [schema] : []),
      ...(lock && hasFile(root, lock) ? [lock] : []),
      ...examples,
    ],
    companions: docsFilesOf(root, docs),
  };
}

function operator(root: string, name: string): Contents | undefined {
  const files = definitionsOf(root, name);
  if (files.length === 0) return undefined;
  const paths = ownFilesBelow(root);
  const charts = paths
    .filter((path) => posix.basename(path) === 'Chart.yaml')
    .map((path) => posix.dirname(path));
  const chart =
    charts.find((folder) => folder === '.' || files[0]?.startsWith(`${folder}/`)) ??
    charts.find((folder) => posix.basename(folder) === name);
  const samples = [
    ...samplesOf(root),
    ...paths.filter((path) => isSample(path) && !isUnfitSample(path)),
  ];
  return {
    files,
    companions: [
      // Folders of CRDs can lie among the examples, and the Operator SDK once put samples in them.
      ...samples.filter((path) => !files.includes(path) && !/crds?(-\w+)?\/(?!.*_cr\.)/.test(path)),
      ...(chart === undefined ? [] : chartFilesOf(root, chart)),
    ],
  };
}
