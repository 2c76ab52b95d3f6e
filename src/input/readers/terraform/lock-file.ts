import type { SourceFile } from '../../../model/source-file.ts';
import { withLf } from '../../../model/text.ts';
import { blocksOf, readHcl } from '../../../values/hcl/index.ts';
import { fieldOf, itemsOf, textAt, textOf } from '../../../values/tree.ts';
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
  return readLocks(nearest.text()).find((lock) => {
    const address = parseAddress(lock.address);
    return source === undefined ? address.name === name : address.source === source;
  })?.version;
}

interface Lock {
  address: string;
  version?: string;
  hashes: string[];
  line: number;
}

/** A fault, such as the marker of a merge conflict, costs only its line. */
export function readLocks(text: string): Lock[] {
  const file = readHcl(withLf(text), () => undefined);
  return blocksOf(file, 'provider', 1).map(({ labels: [address = ''], body }) => ({
    address,
    version: textAt(body, 'version'),
    hashes: itemsOf(fieldOf(body, 'hashes')).flatMap((hash) => textOf(hash) ?? []),
    line: body.line,
  }));
}
