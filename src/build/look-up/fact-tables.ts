// The table of a `releaseFact` is kept in buckets, so that a look-up parses only those that it needs.
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { groupBy, lazy } from '../../model/maps.ts';

const bucketCount = 64;
const bucketOf = (key: string) => crc32(key) % bucketCount;

export function inBuckets(table: Map<string, unknown>): Uint8Array[] {
  const rows = groupBy(table, ([key]) => bucketOf(key));
  return Array.from({ length: bucketCount }, (_, at) => serialize(new Map(rows.get(at))));
}

export function rowReader(buckets: Uint8Array[]): (key: string) => unknown {
  const tables = buckets.map((bytes) => lazy(() => deserialize(bytes) as Map<string, unknown>));
  return (key) => tables[bucketOf(key)]?.().get(key);
}
