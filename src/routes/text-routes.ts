import type { Resource } from '../model/symbol.ts';
import { toSegment } from './names.ts';
import type { ReleasePage } from './page-kinds.ts';

/** Beside a page's `index.html`. */
export const twinFile = 'index.md';

/** At the top of the site, and of each `latest`. */
export const llmsFile = 'llms.txt';

/** At the top of each release. */
export const inventoryFile = 'inventory.json';

/** Below each release of an operator. */
export const jsonSchemaFolder = 'schemas/';

/** As kubeconform spells it, which takes the version for the group where a kind has none. */
export function jsonSchemaPath({ kind, name, kubernetes }: Resource): string | undefined {
  if (kind === 'values') return 'values.json';
  if (!kubernetes || kubernetes.served === false) return undefined;
  const { group, version } = kubernetes;
  return `${toSegment(group || version)}/${toSegment(`${name}_${version}`)}.json`.toLowerCase();
}

export function hasTwin(page: ReleasePage): boolean {
  return page.kind !== 'apiChanges';
}

/** Whether a release's file is left out of its versioned addresses. */
export function isOnlyBelowLatest(file: string): boolean {
  return file === llmsFile || `/${file}`.endsWith(`/${twinFile}`);
}
