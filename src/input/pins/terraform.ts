import { textOf } from '../../values/tree.ts';
import { readLocks } from '../readers/terraform/lock-file.ts';
import { exactProvider, openProvider } from '../sources/terraform/provider.ts';
import { type Declaration, settingOf } from '../uses/terraform/folder.ts';
import { parseModuleSource } from '../uses/terraform/source.ts';
import type { UserFile } from '../uses/user-file.ts';
import { chartPin } from './charts.ts';
import { atVersion, type Pin } from './pin.ts';

export function lockPins({ label: file, text }: UserFile, cwd: string): Pin[] {
  return readLocks(text).map(({ address, version = '', hashes, line }): Pin => {
    const pin = { id: `terraform:${address}`, version, file, line };
    const provider = exactProvider(address, version);
    if (!provider) return { ...pin, from: { reason: 'It needs a valid address and version.' } };
    const locked = { ...provider, lock: { text, hashes } };
    return {
      ...pin,
      from: {
        source: `${pin.id}@${version}`,
        open: async (context) => [await openProvider(locked, cwd, context)],
      },
    };
  });
}

/** What a `module` block or a `helm_release` fetches. */
export function blockPins(block: Declaration): Pin[] {
  const { keyword, labels, body, origin } = block;
  const setting = (name: string) => textOf(settingOf(block, name));
  const version = setting('version') ?? '';
  if (keyword === 'resource' && labels[0] === 'helm_release') {
    const [chart, repository] = [setting('chart'), setting('repository')];
    const isRemote = settingOf(block, 'repository') ?? settingOf(block, 'version');
    return isRemote ? chartPin({ value: body, chart, repository, version }, origin.file) : [];
  }
  const source = setting('source') ?? `module.${labels[0]}`;
  const pin = keyword === 'module' && modulePin(source, version);
  return pin ? [{ file: origin.file, line: body.line, ...pin }] : [];
}

function modulePin(text: string, version: string): Omit<Pin, 'file'> | undefined {
  const source = parseModuleSource(text);
  switch (source.kind) {
    case 'local':
      return undefined;
    case 'git': {
      const { url, ref: tags, path } = source;
      const isTag = /^\w[\w./+-]*$/.test(tags) && !path.split('/').includes('..');
      const from = isTag ? { source: url, git: { tags, path } } : { reason: 'It names no tag.' };
      return { id: path ? `${url}//${path}` : url, version: tags, from };
    }
    case 'registry': {
      const id = `module:${source.address}`;
      return { id, version, from: atVersion(version, (exact) => `${id}@${exact}`) };
    }
    case 'other':
      return {
        id: text,
        version,
        from: { reason: 'It comes from no registry or remote git repository.' },
      };
  }
}
