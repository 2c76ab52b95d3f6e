import { join, posix } from 'node:path';
import { isPicture } from '../../file-names.ts';
import { startOf } from '../files.ts';
import {
  chartFilesOf,
  docsFilesOf,
  isSample,
  isUnfitSample,
  logosNamedBy,
  ownChartAmong,
  samplesOf,
  sdkManifestsOf,
} from './companions.ts';
import { definitionsOf } from './definitions.ts';
import { isBehindDocs, registryDocsOf, terraformDocsOf } from './docs.ts';
import type { Tree } from '../tree/index.ts';
import { isOwnName } from './foreign.ts';
import { isManualFile } from './manual.ts';

/** What to read of a provider's repository, as paths from its root. */
export interface Contents {
  files: string[];
  companions: string[];
}

const projectFile = /^(go\.mod|main\.go|PROJECT|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?)$/;
const schemaFile = /(^|\/)schema\.(json|ya?ml)$/;

/** Whether a folder is the root of a program's source code, and so no mere folder of schemas. */
export function isProject(tree: Tree): boolean {
  return (
    ['provider/cmd', 'config/crd/bases'].some((folder) => tree.hasFolder(folder)) ||
    tree.filesIn('').some((name) => projectFile.test(name)) ||
    (['sdk', 'provider'].every((folder) => tree.hasFolder(folder)) && tree.hasFile('Makefile'))
  );
}

/** Whether a file of an archive may be needed besides those that the readers ask for. */
export function isRepositoryFile(path: string): boolean {
  const name = posix.basename(path);
  return (
    isManualFile(path) ||
    isPicture(name) ||
    projectFile.test(name) ||
    /^Makefile$|\.(tm?pl|csproj)$/.test(name)
  );
}

/** Nothing, unless the project is a Pulumi provider, a Terraform provider or an operator. */
export function contentsOf(tree: Tree, name: string): Contents | undefined {
  const contents = pulumiProvider(tree, name) ?? terraformProvider(tree) ?? operator(tree, name);
  return contents && withLogos(tree, contents);
}

/** What lies beside the files of a release whose folder is read whole. */
export function companionsBeside(tree: Tree, files: string[]): string[] {
  const docs = docsFilesOf(tree, registryDocsOf(tree));
  const companions = [
    ...docs,
    ...samplesOf(tree),
    ...chartFilesOf(tree, ''),
    ...sdkManifestsOf(tree),
  ];
  const nearFiles = files.filter((path) => tree.hasFile(path));
  return withLogos(tree, { files: nearFiles, companions }).companions;
}

function withLogos(tree: Tree, { files, companions }: Contents): Contents {
  const logos = logosNamedBy(tree, [...files, ...companions]);
  return { files, companions: [...new Set([...companions, ...logos])] };
}

function pulumiProvider(tree: Tree, name: string): Contents | undefined {
  const plugins = tree.filesBelow('provider/cmd', (folder) =>
    folder.startsWith('pulumi-resource-'),
  );
  const loose = tree.hasFolder('sdk') ? [...tree.filesIn(''), ...tree.filesIn('provider')] : [];
  const schemas = [...plugins, ...loose].filter((path) => schemaFile.test(path));
  const schema = schemas.find((path) => path.includes(`-resource-${name}/`)) ?? schemas[0];
  if (schema === undefined || (loose.includes(schema) && terraformDocsOf(tree))) return undefined;
  const docs = docsFilesOf(tree, registryDocsOf(tree));
  return { files: [schema], companions: [...docs, ...sdkManifestsOf(tree)] };
}

function terraformProvider(tree: Tree): Contents | undefined {
  const docs = terraformDocsOf(tree);
  if (docs === undefined) return undefined;
  const exports = tree.filesBelow('', isOwnName).filter(
    (path) =>
      // By its name alone, so that a broken one is reported.
      path === 'schema.json' ||
      (path.endsWith('.json') &&
        !path.startsWith('examples/') &&
        startOf(join(tree.path, path)).includes('"provider_schemas"')),
  );
  const [schema] = exports
    .filter((path) => path === 'schema.json' || !isBehindDocs(tree, path, docs))
    .sort((left, right) => left.split('/').length - right.split('/').length);
  const lock = schema && posix.join(posix.dirname(schema), '.terraform.lock.hcl');
  const examples = tree.filesBelow('examples').filter((path) => /\.(tf|hcl|sh)$/.test(path));
  const exported = schema && lock ? [schema, lock].filter((path) => tree.hasFile(path)) : [];
  const templates = tree.filesBelow('templates').filter((path) => path.endsWith('.tmpl'));
  const companions = [...docsFilesOf(tree, docs), ...templates];
  return { files: [...exported, ...examples], companions };
}

function operator(tree: Tree, name: string): Contents | undefined {
  const files = definitionsOf(tree, name);
  if (files.length === 0) return undefined;
  const paths = tree.filesBelow('', isOwnName);
  const charts = paths
    .filter((path) => posix.basename(path) === 'Chart.yaml')
    .map((path) => posix.dirname(path));
  const holder = charts.find((folder) => folder === '.' || files[0]?.startsWith(`${folder}/`));
  const own = ownChartAmong(
    charts.filter((folder) => !isSample(`${folder}/Chart.yaml`)),
    name,
  );
  const samples = [
    ...samplesOf(tree),
    ...paths.filter((path) => isSample(path) && !isUnfitSample(path)),
  ];
  return {
    files,
    companions: [
      // Folders of CRDs can lie among the examples, and the Operator SDK once put samples in them.
      ...samples.filter((path) => !files.includes(path) && !/crds?(-\w+)?\/(?!.*_cr\.)/.test(path)),
      ...[own ?? [], holder ?? []].flat().flatMap((chart) => chartFilesOf(tree, chart)),
    ],
  };
}

const ecosystemPrefix = /^(terraform-provider|pulumi)-(?=.)/;

export function withoutEcosystem(name: string): string {
  return name.replace(ecosystemPrefix, '');
}

/** A checkout's folder may be called anything, so the Go module's address is asked first. */
export function projectNameOf(tree: Tree, folderName: string | undefined): string | undefined {
  const goMod = tree.hasFile('go.mod') ? startOf(join(tree.path, 'go.mod')) : '';
  const moduleName = /^module\s+"?\S+?\/([\w.-]+?)(?:\/v\d+)?"?\s*$/m.exec(goMod)?.[1];
  // The folder of an archive ends in its tag or branch.
  const plainName = folderName?.replace(/(\.git|-(v?\d+\.\d.*|main|master))$/, '');
  const names = [moduleName, plainName].flatMap((name) => name || []);
  const name = names.find((each) => ecosystemPrefix.test(each)) ?? names[0];
  return name && withoutEcosystem(name);
}
