import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { InputError } from '../../model/problem.ts';
import { compareVersions, exactVersion } from '../../model/version.ts';
import { openPackage } from './archive/index.ts';
import { cachePath, downloadOnce, newScratchFolder } from './cache.ts';
import { download } from './download.ts';
import { readText } from './files.ts';
import { notAPackage } from './package-spelling.ts';
import { type Registry, registryKey } from './registries.ts';
import type { ReleaseFiles, SourceContext, SourceRequest } from './source.ts';
import { runTool } from './tool.ts';

/** npm also takes folders, URLs and git repositories, and would run their scripts to pack them. */
const registrySpec = /^npm:((?:@\w[\w.-]*\/)?(\w[\w.-]*))(?:@([\w^~<>=*][\w^~<>=*|.+ -]*))?$/i;
const tarballName = /\.(tgz|tar|tar.gz)(@|$)/i;
const pinned = new RegExp(`^v?(${exactVersion})$`);

const commonOptions = [
  '--ignore-scripts',
  '--loglevel=error',
  '--no-update-notifier',
  // npm runs in the project for its .npmrc, and would refuse if its `devEngines` named other tools.
  '--force',
];

/** A package of the user's npm registry. */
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
    pinned.exec(range)?.[1] ??
    (await context.queue(() => newestVersion(`${name}@${range}`, request, context)));
  const spec = `${name}@${version}`;
  const label = `npm:${spec}`;
  const key = ['npm', spec, ...registryKey([registry.url, ...ownRegistries(request.relativeTo)])];
  const tarball = await downloadOnce(cachePath(key, context), context, async (folder) => {
    // A query may be a signature, which npm would take only as an argument.
    if (registry.holds === 'package' && registry.url?.includes('?')) {
      const file = join(folder, 'package.tgz');
      await download({ url: new URL(registry.url), label, file });
      return file;
    }
    const options = [...commonOptions, `--pack-destination=${folder}`];
    const args = ['pack', ...options, ...askedOf(registry, spec)];
    await runTool('npm', args, { label, cwd: request.relativeTo, env: credentialsOf(registry) });
    const [file] = await readdir(folder);
    if (file === undefined) throw new InputError({ file: label, message: 'npm saved no file.' });
    return join(folder, file);
  });
  return openPackage(tarball, label, { version, likelyProvider: shortName }, context);
}

function askedOf({ url, holds, scope }: Registry, spec: string): string[] {
  if (url === undefined) return ['--', spec];
  const address = url.replace(/(?<=^\w+:\/\/)[^/]*@/, '');
  if (holds === 'package') return ['--', address];
  return [`--${scope ? `${scope}:` : ''}registry=${address}`, '--', spec];
}

/** They go in the environment, because every user of a machine can read a program's arguments. */
function credentialsOf({ url, token }: Registry): Record<string, string> {
  if (url === undefined) return {};
  const { host, pathname, username, password } = new URL(url);
  if (token) return { [`npm_config_//${host}${pathname.replace(/\/?$/, '/')}:_authToken`]: token };
  if (username === '' && password === '') return {};
  const login = Buffer.from(unescape(`${username}:${password}`)).toString('base64');
  return { [`npm_config_//${host}/:_auth`]: login };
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
    .filter((version) => pinned.test(version))
    .sort(compareVersions)
    .at(-1);
  if (newest !== undefined) return newest;
  throw new InputError({ file: source, message: 'The registry has no such version.' });
}
