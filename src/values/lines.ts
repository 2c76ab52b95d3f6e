/** Makes a function that gives the line of an offset, counted from `first`. */
export function lineFinder(text: string, first = 1): (offset: number) => number {
  const ends: number[] = [];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) ends.push(at);
  // Readers ask in the order of the text, so the next answer is near the last.
  let index = 0;
  return (offset) => {
    while (offset > (ends[index] ?? Infinity)) index++;
    while (offset <= (ends[index - 1] ?? -Infinity)) index--;
    return first + index;
  };
}
