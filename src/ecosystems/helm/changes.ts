import type { JsonValue } from '../../model/property.ts';
import { defaults } from '../defaults.ts';
import type { ChangeRules } from '../ecosystem.ts';

export const changes: ChangeRules = {
  ...defaults.changes,
  ignoresUnknownKeys: true,
  widens: (before, after) => before === 'integer' && after === 'number',
  whyAlike: ([before, after], event, _, path) => {
    if (isEmpty(before.value) && isEmpty(after.value))
      return `${event}, but it is empty either way.`;
    const [old, now] = [before, after].map(({ value }) => withoutVersions(value, path));
    return old === now ? 'Only an image’s tag or digest, or a version, changed.' : undefined;
  },
  whereabouts: () => undefined,
};

function isEmpty(value: JsonValue | undefined): boolean {
  return typeof value === 'object' ? Object.keys(value ?? {}).length === 0 : (value ?? '') === '';
}

/** A default as text, less what every release of a chart changes. */
function withoutVersions(value: JsonValue | undefined, path: string[]): string {
  if (typeof value === 'object' && value !== null) {
    const entries = Object.entries(value).sort(([left], [right]) => left.localeCompare(right));
    return JSON.stringify(entries.map(([key, it]) => [key, withoutVersions(it, [...path, key])]));
  }
  const name = path.at(-1) ?? '';
  const isOfImage = path.some((it) => /image/i.test(it));
  const isVersion = /^v?\d+\.\d+\.\d+/.test(String(value));
  if (/(?:tag|digest|sha|sha256|version)$/i.test(name) && (isOfImage || isVersion)) return '';
  if (!isOfImage || typeof value !== 'string') return JSON.stringify(value ?? null);
  // What follows the colon of a bare registry is its port.
  return /registry$/i.test(name) ? value : value.replace(/(?::\w[\w.-]*)?(?:@sha\d+:\w+)?$/, '');
}
