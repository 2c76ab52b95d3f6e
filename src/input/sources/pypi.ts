import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { basename, join } from 'node:path';
import { InputError } from '../../model/problem.ts';
import { isVersion, latestOf, normalizeVersion } from '../../model/version.ts';
import { openPackage } from './archive/index.ts';
import { cachePath, downloadOnce, newScratchFolder } from './cache.ts';
import { download } from './download.ts';
import { readText } from './files.ts';
import { notAPackage } from './package-spelling.ts';
import { type Registry, registryKey } from './registries.ts';
import type { ReleaseFiles, SourceContext, SourceRequest } from './source.ts';
import { runTool, ToolError, type ToolOptions } from './tool.ts';

const indexSpec = /^pypi:([a-z\d][\w.-]*)(?:==([\w.!+-]+))?$/i;
const logName = 'pip.log';

/** A package of a Python index. Of several, the first that knows the name is the last to be asked. */
export async function openPypi(
  request: SourceRequest,
  context: SourceContext,
  indexes: Registry[] = [],
): Promise<ReleaseFiles[]> {
  const [, name, written] = indexSpec.exec(request.source) ?? [];
  if (name === undefined || (written !== undefined && !isVersion(written))) {
    throw notAPackage(request, 'pypi:NAME==VERSION, as in pypi:pulumi-random==4.18.4');
  }
  if (written === undefined) {
    const folder = await newScratchFolder(context);
    const wheel = await context.queue(() => downloadWheel(`${name} (>=0)`, folder, request));
    const [, version] = basename(wheel).split('-');
    return openPackage(wheel, request.source, { version, likelyProvider: name }, context);
  }
  const version = normalizeVersion(written);
  const { PIP_INDEX_URL, PIP_EXTRA_INDEX_URL } = process.env;
  const addresses = [...indexes.map(({ url }) => url), PIP_INDEX_URL, PIP_EXTRA_INDEX_URL];
  const downloadFrom = async (folder: string, [index, ...others]: Registry[]): Promise<string> => {
    try {
      return await downloadWheel(`${name} (==${version})`, folder, request, index);
    } catch (error) {
      const log = existsSync(join(folder, logName)) ? readText(join(folder, logName)) : '';
      const url = skippedSdist(`${name}-${version}`, log);
      if (url) return downloadSdist(url, folder, request.source);
      if (others.length === 0 || !isUnknownName(log)) throw error;
      return downloadFrom(await newScratchFolder(context), others);
    }
  };
  const key = ['pypi', canonical(name), version, ...registryKey(addresses)];
  const file = await downloadOnce(cachePath(key, context), context, async (folder) =>
    downloadFrom(folder, await withPublicLast(indexes, request)),
  );
  return openPackage(file, request.source, { version, likelyProvider: name }, context);
}

/** In brackets, a requirement cannot pass for the name of a file. */
async function downloadWheel(
  requirement: string,
  folder: string,
  { source: label, relativeTo: cwd }: SourceRequest,
  index: Registry = {},
): Promise<string> {
  const args = [
    'download',
    // pip would run an sdist's setup.py to learn its metadata.
    '--only-binary=:all:',
    '--no-deps',
    '--ignore-requires-python',
    '--no-input',
    '--disable-pip-version-check',
    `--log=${join(folder, logName)}`,
    `--dest=${folder}`,
    '--',
    requirement,
  ];
  const env = { PIP_REQUIRE_VIRTUALENV: 'false', ...pipSettings(index) };
  await runPip(args, { label, cwd, env, shorten: withoutVersionLists });
  const wheel = (await readdir(folder)).find((name) => name.endsWith('.whl'));
  if (wheel === undefined) throw new InputError({ file: label, message: 'pip saved no wheel.' });
  return join(folder, wheel);
}

function runPip(args: string[], options: ToolOptions): Promise<string> {
  return runTool('pip', args, options).catch((error: unknown) => {
    if (error instanceof ToolError && error.isMissing) return runTool('pip3', args, options);
    throw error;
  });
}

/** The public index, which is pip's default, stands for the user's own: that may be a mirror. */
async function withPublicLast(indexes: Registry[], request: SourceRequest): Promise<Registry[]> {
  if (!indexes.some(({ url }) => url?.startsWith('https:'))) return indexes;
  const env = { PIP_CONFIG_FILE: devNull, PIP_INDEX_URL: undefined, COLUMNS: '500' };
  const options = { label: request.source, cwd: request.relativeTo, env };
  const help = await runPip(['download', '--help'], options);
  const named = indexes.filter(({ url }) => !help.includes(`(default ${registryKey([url])[0]})`));
  return named.length < indexes.length ? [...named, {}] : indexes;
}

/** In the environment, credentials stay out of the list of processes. */
function pipSettings({ url, holds }: Registry): Record<string, string> {
  if (holds === 'files') return { PIP_NO_INDEX: 'true', ...(url && { PIP_FIND_LINKS: url }) };
  if (url === undefined) return {};
  // pip passes over an empty setting, and would then ask the user's other indexes too.
  return { PIP_INDEX_URL: url, PIP_EXTRA_INDEX_URL: ' ', PIP_FIND_LINKS: ' ' };
}

/** pip also finds no version at an index that is down or refuses it, which only its log tells. */
function isUnknownName(log: string): boolean {
  return (
    log.includes('(from versions: none)') &&
    !/Could not fetch URL \S+ (?!404 )|No sources permitted/.test(log)
  );
}

/** pip lists every version from the oldest on, which would crowd out the cause. */
export function withoutVersionLists(complaint: string): string {
  return complaint
    .replace(/^ERROR: Ignored the following .*/gm, '')
    .replace(/ \(from versions: ([^)]*)\)/, (_, list: string) => {
      const newest = latestOf(list.split(', ').map((version) => ({ version })))?.version;
      return newest && isVersion(newest) ? ` (the newest is ${newest}).` : '.';
    });
}

/** pip cannot fetch an sdist without building it, but its log has the address of each that it saw. */
function skippedSdist(release: string, log: string): URL | undefined {
  const wanted = [`${release}.tar.gz`, `${release}.zip`].map(canonical);
  return [...log.matchAll(/No sources permitted for \S+ (https?:\S+)/g)]
    .flatMap(([, address = '']) => URL.parse(address) ?? [])
    .find(({ pathname }) => wanted.includes(canonical(basename(pathname))));
}

async function downloadSdist(link: URL, folder: string, label: string): Promise<string> {
  const file = join(folder, 'sdist');
  // pip masks the credentials in its log.
  const url = Object.assign(new URL(link), { username: '', password: '' });
  await download({ url, label: `${label} (${url.origin}${url.pathname})`, file });
  const promised = /^#sha256=(.+)/.exec(link.hash)?.[1];
  const actual = hash('sha256', await readFile(file));
  if (promised === undefined || promised === actual) return file;
  throw new InputError({
    file: label,
    message: "The download does not match the index's SHA-256.",
  });
}

export function canonical(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}
