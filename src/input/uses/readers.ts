// Which files each ecosystem has, and what reads them.
import type { Ecosystem } from '../../ecosystems/ecosystem.ts';
import type { Problem } from '../../model/problem.ts';
import type { Release } from '../../model/release.ts';
import type { Mention } from '../../values/mention.ts';
import { fieldOf, textOf } from '../../values/tree.ts';
import { documentsIn, type Finds, type UserFile } from './user-file.ts';
import { readChartValues } from './charts/index.ts';
import { templateEnding } from './templates.ts';
import { UserFiles } from './files.ts';
import { findEmbedded, readManifests } from './kubernetes/index.ts';
import { readState } from './pulumi-state.ts';
import { readProgram, readSettings } from './pulumi-yaml.ts';
import { readTerraform, terraformNames } from './terraform/index.ts';

interface Reader {
  /** The names of the files to take from a folder. */
  names: RegExp;
  read: (files: UserFile[], finds: Finds, disk: UserFiles, releases: Release[]) => void;
}

const documentNames = /\.(?:ya?ml|json)$/i;

export const readers: Record<Ecosystem['userFiles'], Reader> = {
  manifests: {
    names: new RegExp(
      `\\.(?:ya?ml(?:${templateEnding.source})?|json|tf|tofu)$|^Kustomization$`,
      'i',
    ),
    read: readKubernetes,
  },
  'pulumi-yaml': { names: documentNames, read: readPulumi },
  hcl: { names: terraformNames, read: readTerraform },
};

/** A repository has JSON for many tools, some of it with comments. */
function isOtherJson({ label, text }: UserFile, mark: RegExp): boolean {
  return /\.json$/i.test(label) && !mark.test(text);
}

const pulumiState = /^\s*\{[^]{0,200}"(?:deployment|checkpoint)"\s*:\s*\{[^]*"urn"/;

/** Terraform and Pulumi can hold manifests too. */
function readKubernetes(
  files: UserFile[],
  finds: Finds,
  disk: UserFiles,
  releases: Release[],
): void {
  const hasChart = releases.some(({ symbols }) => symbols.some((it) => it.kind === 'values'));
  const met: Mention[] = [];
  const noting = (inner: Finds): Finds => ({
    ...inner,
    mention: (mention) => {
      met.push(mention);
      inner.mention(mention);
    },
  });
  const inTerraform: UserFile[] = [];
  const manifests: UserFile[] = [];
  const embedded: Finds = { ...finds, mention: (mention) => findEmbedded(mention, finds) };
  for (const file of files) {
    const { label, text } = file;
    if (terraformNames.test(label)) {
      if (/kube(?:rnetes|ctl)_manifest/.test(text) || (hasChart && text.includes('helm_release')))
        inTerraform.push(file);
    } else if (pulumiState.test(text)) readPulumi([file], embedded);
    else if (!isOtherJson(file, /apiVersion/) || (hasChart && disk.isNamed(file)))
      manifests.push(file);
  }
  readManifests(manifests, noting(finds), disk);
  readTerraform(inTerraform, noting(embedded), disk);
  if (hasChart) readChartValues(manifests, met, { releases, finds, disk });
}

function readPulumi(files: UserFile[], finds: Finds): void {
  const programs: Problem[] = [];
  let hasState = false;
  for (const file of files) {
    if (isOtherJson(file, /"(?:deployment|checkpoint|resources|runtime|config)"/)) continue;
    for (const document of documentsIn(file, finds)) {
      if (readState(document, file.label, finds)) hasState = true;
      readProgram(document, file.label, finds);
      readSettings(document, file.label, finds);
      const runtime = fieldOf(document, 'runtime');
      const language = textOf(fieldOf(runtime, 'name') ?? runtime);
      if (!language || language === 'yaml' || !/Pulumi\.\w+$/.test(file.label)) continue;
      programs.push({
        file: file.label,
        message: 'This program is not written in YAML.',
        hint: 'Pipe `pulumi stack export` in, with `-` as the path.',
      });
    }
  }
  if (!hasState) programs.forEach(finds.unread);
}
