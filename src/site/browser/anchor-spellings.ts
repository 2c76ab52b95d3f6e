import { looseName } from '../../model/names.ts';
import { isIndex, partsOf } from '../../query/name-parts.ts';
import { anyDepthMark } from '../../routes/names.ts';
import { fillBranchesOf } from './branches.ts';
import { all } from './dom.ts';
import { namesOf, parentOf, rowsIn } from './rows.ts';

export interface Match {
  row: HTMLElement;
  /** Otherwise the row is only the nearest parent. */
  isMeant: boolean;
  language?: string;
}

/** The Pulumi Registry names a property in lower case, without its parents, once per language. */
const registryAnchor = /^(state_)?(.+)_(nodejs|python|go|csharp|java|yaml)$/;

/** The row that an anchor means although it is not that row's id. */
export async function findRespelled(anchor: string): Promise<Match | undefined> {
  const isName = anchor.startsWith(anyDepthMark);
  // A path from an error message has list indexes, as in `rules[0].ports`.
  const parts = partsOf(anchor.slice(isName ? anyDepthMark.length : 0)).filter(
    (part, at) => at === 0 || !isIndex(part),
  );
  const text = parts.join('.');
  // Terraform's documentation writes `nestedblock--rule--match`.
  const path = /^nested\w+--/.test(text) ? text.split('--').slice(1) : parts;
  const followed = await followPath(path);
  if (followed?.isMeant) return followed;

  const [, state, name, runtime] = registryAnchor.exec(text) ?? [];
  const registered = name && (findAnywhere(name) ?? findByType(name));
  if (registered) {
    const row = (state && document.getElementById(`${registered.id}:state`)) || registered;
    return { row, isMeant: true, language: runtime === 'nodejs' ? 'typescript' : runtime };
  }
  if (path.length > 1) return followed;

  const nested = findAnywhere(text) ?? (isName ? findAnywhere(`${text}s`) : undefined);
  if (nested && isName) return { row: nested, isMeant: true };
  const row = findByType(text) ?? findHeading(text) ?? nested;
  return row && { row, isMeant: true };
}

async function followPath(path: string[]): Promise<Match | undefined> {
  let row: HTMLElement | undefined;
  for (const name of path) {
    if (row) await fillBranchesOf(row);
    const children = rowsIn(row).filter((child) => parentOf(child) === row);
    const next = children.find((child) => isCalled(child, name));
    if (!next) return row && { row, isMeant: false };
    row = next;
  }
  return row && { row, isMeant: true };
}

function findAnywhere(name: string): HTMLElement | undefined {
  return shallowest(rowsIn().filter((row) => isCalled(row, name)));
}

/** A type has no section on its symbol's page, where the property of that type stands for it. */
function findByType(name: string): HTMLElement | undefined {
  const wanted = [looseName(name), looseName(name).replace(/args(?:dict)?$/, '')];
  const links = all<HTMLAnchorElement>('main .row-head a[href*="#"]:not(.permalink)');
  const rows = links.filter(({ hash }) => wanted.includes(looseName(hash))).map(parentOf);
  return shallowest(rows.filter((row) => row !== undefined));
}

function findHeading(name: string): HTMLElement | undefined {
  const wanted = looseName(name).replace(/^exampleusage$/, 'examples');
  return all('main :is(h2, h3, h4)[id]').find(({ id }) => looseName(id) === wanted);
}

function shallowest(rows: HTMLElement[]): HTMLElement | undefined {
  const depthOf = ({ id }: HTMLElement) => id.split('.').length;
  return rows.sort((left, right) => depthOf(left) - depthOf(right))[0];
}

function isCalled(row: HTMLElement, name: string): boolean {
  const wanted = looseName(name);
  return wanted !== '' && namesOf(row).includes(wanted);
}
