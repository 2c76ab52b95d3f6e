import type { Placeholders } from './placeholders.ts';

export interface Fence {
  code: string;
  /** Fences with an example marker between them differ in this number. */
  run: number;
  inExample: boolean;
}

const exampleMarker =
  /(\{\{% *(?:\/ *)?examples? *%\}\}|<!-- *(?:Start|End) PulumiCodeChooser *-->)/;
const opensExample = /^\{\{% *example *%|^<!-- *Start/;
const fenceLine = /^([ \t]*(?:(?:[-*+]|\d+[.)]) +)?)(`{3,}(?![^`]*`)|~{3,})(.*)$/;

/**
 * Takes the code out of top-level fences, as it is most of a description and needs no parsing.
 * On the way it closes fences that were left open, drops example markers, and hands the text
 * between fences to `cleanProse`.
 */
export function liftFences(
  source: string,
  fences: Placeholders<Fence>,
  cleanProse: (prose: string) => string,
): string {
  const parts = source.split(exampleMarker);
  const output: string[] = [];
  // Without markers, only the heading tells an example from an illustration.
  let inExample = false;
  for (const [run, part] of parts.entries()) {
    if (run % 2 === 1) {
      inExample = opensExample.test(part);
      output.push('');
      continue;
    }
    for (const block of splitAtFences(part.split('\n'))) {
      if (typeof block === 'string') {
        const heading = parts.length === 1 && block.match(/^##? .*/gm)?.at(-1);
        if (heading) inExample = /^#+ +example/i.test(heading);
        output.push(cleanProse(block));
      } else if (block.prefix.length > 1) {
        output.push(indentedFence(block));
      } else {
        const { prefix, tag, lines } = block;
        const code = lines.map((line) =>
          line.startsWith(prefix) ? line.slice(prefix.length) : line,
        );
        const placeholder = fences.add({ code: code.join('\n'), run, inExample });
        output.push(`~~~${tag || 'text'} ${placeholder}\n~~~`);
      }
    }
  }
  return output.join('\n');
}

interface FencedBlock {
  prefix: string;
  marker: string;
  tag: string;
  lines: string[];
}

/** Stays in the source, as only the parser knows which list item it belongs to. */
function indentedFence({ prefix, marker, tag, lines }: FencedBlock): string {
  const indent = prefix.replace(/\S/g, ' ');
  const shift = lines.every((line) => line === '' || line.startsWith(indent)) ? '' : indent;
  return [prefix + marker + tag, ...lines.map((line) => shift + line), indent + marker].join('\n');
}

function* splitAtFences(lines: string[]): Generator<string | FencedBlock> {
  let open: FencedBlock | undefined;
  let prose: string[] = [];
  for (const line of lines) {
    const [, prefix = '', marker, info = ''] = fenceLine.exec(line) ?? [];
    if (!marker || (open && !endsFence(open, prefix, marker))) {
      (open?.lines ?? prose).push(line);
      continue;
    }
    const tag = /^[\w#+-]*/.exec(info.trim())?.[0] ?? '';
    if (open && !tag) {
      yield open;
      open = undefined;
      continue;
    }
    if (open) yield* closeLateFence(open);
    else if (prose.length > 0) yield prose.join('\n');
    open = { prefix, marker, tag, lines: [] };
    prose = [];
  }
  if (open) yield* closeLateFence(open);
  else yield prose.join('\n');
}

function endsFence(open: FencedBlock, prefix: string, marker: string): boolean {
  return (
    marker.startsWith(open.marker) && prefix.trim() === '' && prefix.length < open.prefix.length + 4
  );
}

/** A fence with no closing line ends at a marker stuck to its code, or before the next section. */
function* closeLateFence(block: FencedBlock): Generator<string | FencedBlock> {
  const { lines, marker } = block;
  const end = lines.findIndex((line) => line.endsWith(marker) || /^#{2,3} [A-Z]/.test(line));
  const last = lines[end];
  if (last === undefined) {
    yield block;
  } else if (last.endsWith(marker)) {
    yield { ...block, lines: [...lines.slice(0, end), last.slice(0, -marker.length)] };
    yield lines.slice(end + 1).join('\n');
  } else {
    yield { ...block, lines: lines.slice(0, end) };
    yield lines.slice(end).join('\n');
  }
}
