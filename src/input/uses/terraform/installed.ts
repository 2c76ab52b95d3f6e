import { posix } from 'node:path';
import { allows } from '../../../model/version-range.ts';
import { fieldOf, itemsOf, textAt } from '../../../values/tree.ts';
import type { UserFiles } from '../files.ts';
import { documentsIn, type Finds } from '../user-file.ts';

/** What `init` installed for a root module, by the names of the calls that lead to each. */
export type Installed = Map<string, { folder: string; source: string; version?: string }>;

export function installedFor(root: string, disk: UserFiles, finds: Finds): Installed {
  const list = disk.ifThere(posix.join(root, '.terraform/modules/modules.json'));
  const entries = (list ? documentsIn(list, finds) : []).flatMap((it) =>
    itemsOf(fieldOf(it, 'Modules')),
  );

  return new Map(
    entries.map((entry) => {
      const dir = textAt(entry, 'Dir')?.replaceAll('\\', '/') ?? '';
      const folder = posix.isAbsolute(dir) ? dir : posix.join(root, dir);
      return [
        textAt(entry, 'Key') ?? '',
        { folder, source: textAt(entry, 'Source') ?? '', version: textAt(entry, 'Version') },
      ];
    }),
  );
}

/** Whether the call has asked for another module or version since `init` ran. */
export function isStale(
  has: { source: string; version?: string },
  source?: string,
  range?: string,
): boolean {
  // `init` spells a source out, with a host, a protocol and `.git`.
  const words = (address: string) =>
    address
      .replace(/%[\da-f]{2}/gi, ' ')
      .toLowerCase()
      .split(/[^\w]+/)
      .filter(Boolean);
  const known = new Set(words(has.source));
  if (source && !words(source).every((word) => known.has(word))) return true;
  const { version } = has;
  return Boolean(version && range && !allows(range, version));
}
