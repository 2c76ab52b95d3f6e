// A large site's full text is in several volumes, so that a search need not fetch from all of it.
import { keys, type Scan } from './name-rows.ts';
import { longestOf } from './query.ts';
import { parseTask, stemOf } from './task-words.ts';

export const wordPattern = /[\p{L}\p{N}]+/gu;

/** Each costs a piece of the name index. */
const mostWords = 4;
const mostLetters = 12;
/** Stands for no use, and outweighs any difference between two counts. */
const noUses = 1e-6;

/** What a word is counted under. */
export function countedAs(word: string): string {
  return stemOf(word.toLowerCase()).slice(0, mostLetters);
}

export function usesKey(stem: string, volume: number, count: number): string {
  return keys.uses(`${stem} ${volume} ${count}`);
}

async function usesByVolume(scan: Scan, start: string): Promise<Map<number, number>> {
  const uses = new Map<number, number>();
  for (const [key] of await scan(keys.uses(start), 1)) {
    const [, volume = 0, count = 0] = key.split(' ').map(Number);
    uses.set(volume, (uses.get(volume) ?? 0) + count);
  }
  return uses;
}

export async function usesInVolumes(scan: Scan, word: string): Promise<number> {
  const uses = await usesByVolume(scan, `${countedAs(word)} `);
  return [...uses.values()].reduce((sum, count) => sum + count, 0);
}

/** The volume that uses a query's words most, and then the others that have them all. */
export async function rankVolumes(scan: Scan, volumes: number[], query: string): Promise<number[]> {
  const telling = parseTask(query)?.words.join(' ') ?? '';
  const isTelling = (word: string) => telling.includes(word.toLowerCase());
  const all: string[] = query.match(wordPattern) ?? [];
  const words = longestOf(all.some(isTelling) ? all.filter(isTelling) : all, mostWords);
  const uses = await Promise.all(words.map((word) => usesByVolume(scan, countedAs(word))));
  const scoreOf = (volume: number) =>
    uses.reduce((sum, each) => sum + Math.log(each.get(volume) ?? noUses), 0);
  return volumes
    .toSorted((a, b) => scoreOf(b) - scoreOf(a))
    .filter((volume, at) => at === 0 || uses.every((each) => each.has(volume)));
}
