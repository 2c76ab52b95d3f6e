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

/** `terraform init` writes the file, with a line for each block's header and for each argument. */
export function readLocks(text: string): Lock[] {
  const locks: Lock[] = [];
  const lines = withoutComments(text).split(/\r\n?|\n/);
  for (const [index, line] of lines.map((each) => each.trim()).entries()) {
    const [, address] = /^provider\s+"([^"]+)"/.exec(line) ?? [];
    const [, version] = /^version\s*=\s*"([^"]+)"/.exec(line) ?? [];
    if (address) locks.push({ address, hashes: [], line: index + 1 });
    const current = locks.at(-1);
    if (current && version) current.version = version;
    current?.hashes.push(...(line.match(/(?<=")\w+:[\w+/=]+(?=")/g) ?? []));
  }
  return locks;
}

/** The lines keep their numbers. */
function withoutComments(text: string): string {
  return text.replace(/"[^"\r\n]*"|(?:#|\/\/).*|\/\*[^]*?(?:\*\/|$)/g, (token) =>
    token.startsWith('"') ? token : token.replace(/.+/g, ''),
  );
}
