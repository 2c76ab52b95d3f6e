import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { InputError } from '../../../model/problem.ts';
import { at, itemsOf } from '../../readers/documents/values.ts';
import { openArchive } from '../archive/index.ts';
import { cachePath, downloadOnce } from '../cache.ts';
import { withoutCredentials } from '../credentials.ts';
import { readJson } from '../pulumi-project/manifests.ts';
import type { ReleaseFiles, SourceContext, SourceRequest } from '../source.ts';
import { firstError, programFor, terraformEnv as env } from './program.ts';
import { runTool } from '../tool.ts';

const spelling =
  /^module:((?:[a-z\d][a-z\d.-]*(?::\d+)?\/)?[a-z\d][\w-]*\/([a-z\d][\w-]*)\/([a-z\d]+))@v?(\d+\.\d+\.\d+(?:[-+][a-z\d.+-]+)?)$/i;

/** A module of the user's Terraform or OpenTofu registry. `get` installs and runs no provider. */
export async function openModule(
  { source, origin, relativeTo: cwd }: SourceRequest,
  context: SourceContext,
): Promise<ReleaseFiles[]> {
  const [, address, name, system, version] = spelling.exec(source) ?? [];
  if (!address || !version) {
    throw new InputError({
      ...origin,
      message: `"${withoutCredentials(source)}" must name a module and its exact version.`,
      hint: 'Write module:[HOST/]NAMESPACE/NAME/SYSTEM@VERSION, as in module:acme/network/aws@1.2.0.',
    });
  }
  const label = `module:${address}@${version}`;
  const inCache = cachePath(['module', address, version], context);
  const archive = await downloadOnce(inCache, context, async (folder) => {
    const { command } = await programFor(address, { label, cwd });
    const configuration = { module: { wanted: { source: address, version } } };
    await writeFile(join(folder, 'main.tf.json'), JSON.stringify(configuration));
    const options = { label, cwd, env, shorten: firstError };
    await runTool(command, [`-chdir=${folder}`, 'get', '-no-color'], options);
    // A registry may point at a folder inside a larger package.
    const installed = at(readJson(join(folder, '.terraform/modules/modules.json')), 'Modules');
    const wanted = itemsOf(installed).find((it) => at(it, 'Key') === 'wanted');
    const file = join(folder, 'module.tgz');
    const { create } = await import('tar');
    await create(
      {
        file,
        gzip: true,
        cwd: join(folder, String(at(wanted, 'Dir'))),
        // A module is known by the name of its repository.
        prefix: `terraform-${system}-${name}`,
        filter: (path) => basename(path) !== '.git',
      },
      ['.'],
    );
    return file;
  });
  const releases = await openArchive(archive, label, {}, context, { isPublished: true });
  return releases.map((release) => ({ ...release, version }));
}
