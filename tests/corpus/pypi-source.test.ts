import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { tgz, zip } from '../unit/sources/archives.ts';
import { open } from '../unit/sources/open.ts';
import { project } from '../unit/sources/project.ts';
import { serveFiles, setEnvironment } from '../unit/sources/server.ts';

/** An index with a wheel of 2.0.0, and only an sdist of 1.0.0, whose setup.py leaves a mark. */
async function projectWithIndex() {
  const root = project({});
  const mark = join(root, 'mark');
  const packages = {
    'acme_box-1.0.0.tar.gz': tgz({ 'acme_box-1.0.0/setup.py': `open(r"${mark}", "w")` }),
    'acme_box-2.0.0-py3-none-any.whl': await zip({
      'acme_box/a.py': '',
      'acme_box-2.0.0.dist-info/WHEEL': 'Wheel-Version: 1.0\n',
      'acme_box-2.0.0.dist-info/METADATA':
        'Metadata-Version: 2.1\nName: acme-box\nVersion: 2.0.0\nRequires-Dist: absent\n',
    }),
  };
  const files = new Map<string, string | Buffer>();
  const links = Object.entries(packages).map(([name, content]) => {
    files.set(`/${name}`, content);
    return `<a href="/${name}#sha256=${createHash('sha256').update(content).digest('hex')}">${name}</a>`;
  });
  files.set('/simple/acme-box/', `<!DOCTYPE html>${links.join('')}`);
  const server = await serveFiles(files, 'text/html');
  setEnvironment({
    PIP_CONFIG_FILE: devNull,
    PIP_INDEX_URL: `${server.url}/simple/`,
    PIP_EXTRA_INDEX_URL: undefined,
    PIP_NO_CACHE_DIR: '1',
    PIP_RETRIES: '0',
  });
  return { root, server, files, mark };
}

describe('a Python package', () => {
  it.each([
    ['pypi:acme-box==2.0.0', '@2.0.0 acme_box/a.py'],
    ['pypi:Acme_Box==1.0.0', '@1.0.0 setup.py'],
  ])('reads %s without running it, and then offline', async (source, layout) => {
    const { root, server, mark } = await projectWithIndex();
    expect((await open(root, source)).layout).toEqual([layout]);
    expect(existsSync(mark)).toBe(false);
    server.stop();
    expect((await open(root, source)).layout).toEqual([layout]);
  });

  it('is resolved on each run without a version', async () => {
    const { root, server } = await projectWithIndex();
    expect((await open(root, 'pypi:acme-box')).layout).toEqual(['@2.0.0 acme_box/a.py']);
    server.stop();
    await expect(open(root, 'pypi:acme-box')).rejects.toThrow(
      /^pypi:acme-box: The download failed/,
    );
  });

  it('names the newest version', async () => {
    const { root } = await projectWithIndex();
    await expect(open(root, 'pypi:acme-box==9.0')).rejects.toThrow(
      /==9\.0: .*the newest is 2\.0\.0/,
    );
  });

  it('refuses an sdist that is not what the index promised', async () => {
    const { root, files } = await projectWithIndex();
    files.set('/acme_box-1.0.0.tar.gz', tgz({ 'other.py': '' }));
    await expect(open(root, 'pypi:acme-box==1.0.0')).rejects.toThrow('SHA-256');
  });
});
