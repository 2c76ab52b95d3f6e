import { withoutCredentials } from '../sources/credentials.ts';
import { nameOf, type Pin } from './pin.ts';

/** A pin that is new has no `before`, and one that is gone no `after`. */
export interface PinChange {
  before?: Pin;
  after?: Pin;
}

/** A pin is followed in its own file first, since each environment may be at its own version. */
const matchers: ((old: Pin, pin: Pin) => boolean)[] = [
  (old, pin) => old.id === pin.id && old.file === pin.file && old.version === pin.version,
  (old, pin) => old.id === pin.id && old.file === pin.file,
  (old, pin) => old.id === pin.id && old.version === pin.version,
  (old, pin) => old.id === pin.id,
  // It has moved to another repository or publisher.
  (old, pin) => old.file === pin.file && nameOf(old) === nameOf(pin),
];

export function changedPins(olds: Pin[], news: Pin[]): PinChange[] {
  const left = new Set(olds);
  const earlier = new Map<Pin, Pin>();
  for (const matches of matchers) {
    for (const pin of news.filter((it) => !earlier.has(it))) {
      const old = [...left].find((it) => matches(it, pin));
      if (!old) continue;
      earlier.set(pin, old);
      left.delete(old);
    }
  }
  const changed = news
    .map((after) => ({ before: earlier.get(after), after }))
    .filter(({ before, after }) =>
      before
        ? before.version !== after.version || before.id !== after.id
        : !olds.some(({ id, version }) => id === after.id && version === after.version),
    );
  // A source that cannot be fetched keeps its query, which may hold its version.
  const kept = new Set(news.map(({ id }) => withoutCredentials(id)));
  const gone = [...left].filter(({ id }) => !kept.has(withoutCredentials(id)));
  return [...changed, ...gone.map((before) => ({ before }))];
}
