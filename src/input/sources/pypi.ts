import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { InputError } from '../../model/problem.ts';
import { isVersion, latestOf, normalizeVersion } from '../../model/version.ts';
import { openPackage } from './archive.ts';
import { downloadOnce, newScratchFolder } from './cache.ts';
import { download } from './download.ts';
import { readText } from './files.ts';
import { notAPackage } from './package-spelling.ts';
import type { ReleaseFiles, SourceContext, SourceKind, SourceRequest } from './source.ts';
import { runTool, ToolError } from './tool.ts';

/** A package of the user's Python index. */
export const pypiSource: SourceKind = {
  matches: ({ source }) => /^pypi:/i.test(source),
  open,
};

const indexSpec = /^pypi:([a-z\d][\w.-]*)(?:==([\w.!+-]+))?$/i;
const logName = 'pip.log';

async function open(request: SourceRequest, context: SourceContext): Promise<ReleaseFiles[]> {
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
  const file = await downloadOnce(['pypi', canonical(name), version], context, (folder) =>
    downloadWheel(`${name} (==${version})`, folder, request).catch((error: unknown) => {
      const url = skippedSdist(`${name}-${version}`, join(folder, logName));
      if (!url) throw error;
      return downloadSdist(url, folder, request.source);
    }),
  );
  return openPackage(file, request.source, { version, likelyProvider: name }, context);
}

/** In brackets, a requirement cannot pass for the name of a file. */
async function downloadWheel(
  requirement: string,
  folder: string,
  { source: label, relativeTo: cwd }: SourceRequest,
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
  const options = {
    label,
    cwd,
    env: { PIP_REQUIRE_VIRTUALENV: 'false' },
    shorten: withoutVersionLists,
  };
  await runTool('pip', args, options).catch((error: unknown) => {
    if (error instanceof ToolError && error.isMissing) return runTool('pip3', args, options);
    throw error;
  });
  const wheel = (await readdir(folder)).find((name) => name.endsWith('.whl'));
  if (wheel === undefined) throw new InputError({ file: label, message: 'pip saved no wheel.' });
  return join(folder, wheel);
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
function skippedSdist(release: string, logFile: string): URL | undefined {
  if (!existsSync(logFile)) return undefined;
  const wanted = [`${release}.tar.gz`, `${release}.zip`].map(canonical);
  return [...readText(logFile).matchAll(/No sources permitted for \S+ (https?:\S+)/g)]
    .flatMap(([, address = '']) => URL.parse(address) ?? [])
    .find(({ pathname }) => wanted.includes(canonical(basename(pathname))));
}

async function downloadSdist(link: URL, folder: string, label: string): Promise<string> {
  const file = join(folder, 'sdist');
  // pip masks the credentials in its log.
  const url = Object.assign(new URL(link), { username: '', password: '' });
  await download({ url, label: `${label} (${url.origin}${url.pathname})`, file });
  const promised = /^#sha256=(.+)/.exec(link.hash)?.[1];
  const actual = createHash('sha256')
    .update(await readFile(file))
    .digest('hex');
  if (promised === undefined || promised === actual) return file;
  throw new InputError({
    file: label,
    message: "The download does not match the index's SHA-256.",
  });
}

export function canonical(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}
