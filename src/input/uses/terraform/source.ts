/** Where a `module` block's module comes from. `path` is the folder after `//`, or empty. */
export type ModuleSource =
  | { kind: 'local'; path: string }
  | { kind: 'registry'; address: string; path: string }
  | { kind: 'git'; url: string; ref: string; path: string }
  | { kind: 'other' };

const onDisk = /^(?:\.\.?$|\.{0,2}[/\\])/;
const inGit = /^(?:git::(?=https?:|ssh:|git@)|(?=git@|github\.com\/|bitbucket\.org\/))/;
const inRegistry = /^(?:[\w.:-]+\/)?[\w-]+\/[\w-]+\/\w+$/;

export function parseModuleSource(source: string): ModuleSource {
  if (onDisk.test(source)) return { kind: 'local', path: source.replaceAll('\\', '/') };
  const [location = '', query] = source.split('?');
  const [address = '', path = ''] = location.split(/(?<!:)\/\//);
  if (inGit.test(address)) {
    const url = address.replace(inGit, '').replace(/^(?=[\w.]+\/)/, 'https://');
    return { kind: 'git', url, ref: new URLSearchParams(query).get('ref') ?? '', path };
  }
  return inRegistry.test(address) ? { kind: 'registry', address, path } : { kind: 'other' };
}
