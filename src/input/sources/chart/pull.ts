import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../../model/problem.ts';
import { exactVersion } from '../../../model/version.ts';
import { parseJson } from '../../readers/documents/json.ts';
import { asText, at, itemsOf } from '../../readers/documents/values.ts';
import { openArchive } from '../archive/index.ts';
import { cachePath, downloadOnce } from '../cache.ts';
import { withoutCredentials } from '../credentials.ts';
import type { ReleaseFiles, SourceContext, SourceRequest } from '../source.ts';
import { runTool } from '../tool.ts';

const version = `(v?${exactVersion})`;
const inRegistry = new RegExp(String.raw`^(oci://\w[\w.:/-]*)/(\w[\w.-]*):${version}$`);
const inRepository = new RegExp(String.raw`^helm:(https?://\S+)/(\w[\w.-]*)@${version}$`);

/** A chart of an OCI registry or a chart repository, through the user's own Helm. */
export async function openHelmChart(
  { source, origin, relativeTo: cwd }: SourceRequest,
  context: SourceContext,
): Promise<ReleaseFiles[]> {
  const [, url = '', name, version] = inRegistry.exec(source) ?? inRepository.exec(source) ?? [];
  const label = withoutCredentials(source);
  if (!name || !version) {
    throw new InputError({
      ...origin,
      message: `"${label}" must name a chart and its exact version.`,
      hint: 'Write oci://HOST/PATH:VERSION or helm:URL/CHART@VERSION.',
    });
  }
  const helm = (...args: string[]) => runTool('helm', args, { label, cwd });
  const inCache = cachePath(['helm', withoutCredentials(url), name, version], context);
  const archive = await downloadOnce(inCache, context, async (folder) => {
    const chart = await argumentsFor(url, name, helm);
    await helm('pull', `--version=${version}`, `--destination=${folder}`, ...chart);
    const [file] = await readdir(folder);
    if (file === undefined) throw new InputError({ file: label, message: 'helm saved no file.' });
    return join(folder, file);
  });
  const hints = { likelyProvider: name };
  const releases = await openArchive(archive, label, hints, context, { isPublished: true });
  return releases.map((release) => ({ ...release, version }));
}

/** Helm uses a repository's credentials only when it is called by the name that it was added with. */
async function argumentsFor(
  url: string,
  name: string,
  helm: (...args: string[]) => Promise<string>,
): Promise<string[]> {
  if (url.startsWith('oci:')) return ['--', `${url}/${name}`];
  // With no repository added, some versions of Helm fail.
  const listing = await helm('repo', 'list', '--output=json').catch(() => '');
  const added = itemsOf(parseJson(listing || '[]', 'helm repo list')).find(
    (it) => asText(at(it, 'url'))?.replace(/\/+$/, '') === url,
  );
  const alias = asText(at(added, 'name'));
  if (alias === undefined) return [`--repo=${url}`, '--', name];
  await helm('repo', 'update', '--', alias);
  return ['--', `${alias}/${name}`];
}
