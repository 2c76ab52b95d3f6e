import { ensure } from '../model/maps.ts';

const mostRemembered = 5000;

/** Keeps a function's recent results. Schemas repeat their names, patterns and rules a great deal. */
export function remembering<Result>(compute: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  const make = (text: string) => {
    // To keep track of which is the oldest would cost more than many a result does.
    if (known.size >= mostRemembered) known.clear();
    return compute(text);
  };
  return (text) => known.get(text) ?? ensure(known, text, make);
}
