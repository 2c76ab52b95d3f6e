import type { SourceFile } from '../../../model/source-file.ts';
import { parseAddress, type ProviderAddress } from './address.ts';

export const lockFileName = '.terraform.lock.hcl';

/** A schema does not say which release it describes, but the nearest lock file above it does. */
export function lockedVersion(
  files: SourceFile[],
  schemaFile: SourceFile,
  { source, name }: ProviderAddress,
): string | undefined {
  const folderOf = ({ path }: SourceFile) => path.slice(0, path.lastIndexOf('/') + 1);
  const [nearest] = files
    .filter((file) => file.path === folderOf(file) + lockFileName)
    .filter((file) => schemaFile.path.startsWith(folderOf(file)))
    .sort((left, right) => right.path.length - left.path.length);
  if (!nearest) return undefined;
  return readLocks(nearest.text()).find(({ address }) =>
    source === undefined ? address.name === name : address.source === source,
  )?.version;
}

/** `terraform init` writes the file, with a line for each block's header and for each argument. */
function readLocks(text: string): { address: ProviderAddress; version?: string }[] {
  const locks: ReturnType<typeof readLocks> = [];
  for (const line of text.split(/[\r\n]/).map((line) => line.trim())) {
    const [, address] = /^provider\s+"([^"]+)"/.exec(line) ?? [];
    const [, version] = /^version\s*=\s*"([^"]+)"/.exec(line) ?? [];
    if (address) locks.push({ address: parseAddress(address) });
    const current = locks.at(-1);
    if (current && version) current.version = version;
  }
  return locks;
}
