export interface Fence {
  /** Offsets of the start of its first line and the end of its last. */
  start: number;
  end: number;
  /** The indent or bullet before its marker. */
  prefix: string;
  marker: string;
  tag: string;
  code: string;
  isClosed: boolean;
}

const fenceLine = /^([ \t]*(?:(?:[-*+]|\d+[.)]) +)?)(`{3,}(?![^`\n]*`)|~{3,})[ \t]*([\w#+-]*).*/gm;

/** The code fences of a text. Those that their author left open end where they were meant to. */
export function fencesIn(text: string): Fence[] {
  if (!text.includes('```') && !text.includes('~~~')) return [];
  const fences: Fence[] = [];
  let open: Fence | undefined;
  for (const match of text.matchAll(fenceLine)) {
    const { 0: line, 1: prefix = '', 2: marker = '', 3: tag = '', index } = match;
    if (open && !endsFence(open, prefix, marker)) continue;
    const end = index + line.length;
    if (open && !tag) {
      fences.push({ ...open, end, code: text.slice(open.end + 1, index - 1), isClosed: true });
      open = undefined;
    } else {
      if (open) fences.push(closedLate(open, text.slice(open.end, index - 1)));
      open = { start: index, end, prefix, marker, tag, code: '', isClosed: false };
    }
  }
  return open ? [...fences, closedLate(open, text.slice(open.end))] : fences;
}

function endsFence(open: Fence, prefix: string, marker: string): boolean {
  return (
    marker.startsWith(open.marker) && prefix.trim() === '' && prefix.length < open.prefix.length + 4
  );
}

/** A fence with no closing line ends at a marker stuck to its code, or before the next section. */
function closedLate(open: Fence, rest: string): Fence {
  const lines = rest.split('\n');
  const stuck = lines.findIndex((line) => line.endsWith(open.marker));
  const heading = lines.findIndex((line) => /^#{2,3} [A-Z]/.test(line));
  const isStuck = stuck >= 0 && (heading < 0 || stuck <= heading);
  const own = lines.slice(0, isStuck ? stuck + 1 : heading < 0 ? undefined : heading).join('\n');
  const code = own.slice(1, isStuck ? -open.marker.length : undefined);
  return { ...open, end: open.end + own.length, code };
}

/** A text as its fences and the stretches around them. */
export function splitAtFences(text: string): (string | Fence)[] {
  const fences = fencesIn(text);
  return [
    ...fences.flatMap((fence, at) => [text.slice(fences[at - 1]?.end, fence.start), fence]),
    text.slice(fences.at(-1)?.end),
  ];
}

export function rewriteOutsideFences(text: string, rewrite: (prose: string) => string): string {
  return splitAtFences(text)
    .map((part) => (typeof part === 'string' ? rewrite(part) : text.slice(part.start, part.end)))
    .join('');
}

export function fenceAt(text: string, offset: number): Fence | undefined {
  return fencesIn(text).find(({ start, end }) => start <= offset && offset <= end);
}

/** For each line, the fence that it opens, closes or lies in. */
export function fencesOfLines(lines: string[]): (Fence | undefined)[] {
  const ahead = fencesIn(lines.join('\n')).reverse();
  let offset = 0;
  return lines.map((line) => {
    if (offset > (ahead.at(-1)?.end ?? Infinity)) ahead.pop();
    const next = ahead.at(-1);
    const isInside = next && next.start <= offset;
    offset += line.length + 1;
    return isInside ? next : undefined;
  });
}

/** A run of backticks or colons that none within the text would close. */
export function fenceAround(text: string, mark: '`' | ':', least: number): string {
  const runs = text.match(mark === '`' ? /`+/g : /:+/g) ?? [];
  return mark.repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), least));
}
