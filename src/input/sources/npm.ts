import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../model/problem.ts';
import { compareVersions } from '../../model/version.ts';
import { openPackage } from './archive.ts';
import { downloadOnce, newScratchFolder } from './cache.ts';
import { readText } from './files.ts';
import { notAPackage } from './package-spelling.ts';
import { type Registry, registryKey } from './registries.ts';
import type { ReleaseFiles, SourceContext, SourceKind, SourceRequest } from './source.ts';
import { runTool } from './tool.ts';

/** A package of the user's npm registry. */
export const npmSource: SourceKind = {
  matches: ({ source }) => /^npm:/i.test(source),
  open: openNpm,
};

/** npm also takes folders, URLs and git repositories, and would run their scripts to pack them. */
const registrySpec = /^npm:((?:@\w[\w.-]*\/)?(\w[\w.-]*))(?:@([\w^~<>=*][\w^~<>=*|.+ -]*))?$/i;
const tarballName = /\.(tgz|tar|tar.gz)(@|$)/i;
const exactVersion = /^v?(\d+\.\d+\.\d+(?:[-+][\w.+-]+)?)$/;

const commonOptions = [
  '--ignore-scripts',
  '--loglevel=error',
  '--no-update-notifier',
  // npm runs in the project for its .npmrc, and would refuse if its `devEngines` named other tools.
  '--force',
];

export async function openNpm(
  request: SourceRequest,
  context: SourceContext,
  [registry = {}]: Registry[] = [],
): Promise<ReleaseFiles[]> {
  const [, name, shortName, range = 'latest'] = registrySpec.exec(request.source) ?? [];
  if (name === undefined || tarballName.test(request.source)) {
    throw notAPackage(request, 'npm:NAME@VERSION, as in npm:@pulumi/random@4.18.4');
  }
  const version =
    exactVersion.exec(range)?.[1] ??
    (await context.queue(() => newestVersion(`${name}@${range}`, request, context)));
  const spec = `${name}@${version}`;
  const label = `npm:${spec}`;
  const key = ['npm', spec, ...registryKey([registry.url, ...ownRegistries(request.relativeTo)])];
  const tarball = await downloadOnce(key, context, async (folder) => {
    const options = { label, cwd: request.relativeTo, env: tokenSetting(registry) };
    const asked = askedOf((await isPublicFile(registry, options)) ? {} : registry, spec);
    await runTool(
      'npm',
      ['pack', ...commonOptions, `--pack-destination=${folder}`, ...asked],
      options,
    );
    const [file] = await readdir(folder);
    if (file === undefined) throw new InputError({ file: label, message: 'npm saved no file.' });
    return join(folder, file);
  });
  return openPackage(tarball, label, { version, likelyProvider: shortName }, context);
}

/** The public registry, which is npm's default, stands for the user's own: that may be a mirror. */
async function isPublicFile(
  { url, holds }: Registry,
  options: Parameters<typeof runTool>[2],
): Promise<boolean> {
  if (holds !== 'package' || !url?.startsWith('https:')) return false;
  const settings = await runTool('npm', ['config', 'list', '--long', ...commonOptions], options);
  // The defaults come first, as comments where they are overridden.
  const publicUrl = /^(?:; )?registry = "(.+?)"/m.exec(settings)?.[1];
  return publicUrl !== undefined && url.startsWith(publicUrl);
}

function askedOf({ url, holds, scope }: Registry, spec: string): string[] {
  if (url === undefined) return ['--', spec];
  if (holds === 'package') return ['--', url];
  return [`--${scope ? `${scope}:` : ''}registry=${url}`, '--', spec];
}

function tokenSetting({ url, token }: Registry): Record<string, string> {
  if (url === undefined || token === undefined) return {};
  const { host, pathname } = new URL(url);
  return { [`npm_config_//${host}${pathname.replace(/\/?$/, '/')}:_authToken`]: token };
}

/** Those that npm is set to here. Asking npm would cost more than a cached package does. */
function ownRegistries(folder: string): (string | undefined)[] {
  const file = join(folder, '.npmrc');
  const lines = existsSync(file) ? readText(file).match(/^.*registry\s*=.*/gm) : undefined;
  return [process.env.npm_config_registry ?? process.env.NPM_CONFIG_REGISTRY, ...(lines ?? [])];
}

async function newestVersion(
  spec: string,
  { source, relativeTo }: SourceRequest,
  context: SourceContext,
): Promise<string> {
  // Offline, npm would answer from its own cache without a word, so it gets an empty one.
  const cache = `--cache=${await newScratchFolder(context)}`;
  const args = ['view', ...commonOptions, cache, '--json', '--', spec, 'version'];
  const answer = await runTool('npm', args, { label: source, cwd: relativeTo });
  const versions = [JSON.parse(answer || '[]') as unknown].flat().map(String);
  const newest = versions
    .filter((version) => exactVersion.test(version))
    .sort(compareVersions)
    .at(-1);
  if (newest !== undefined) return newest;
  throw new InputError({ file: source, message: 'The registry has no such version.' });
}
