import { existsSync } from 'node:fs';
import type { SearchFilters, SearchHit } from '../api.d.ts';
import { openSearch } from '../build/look-up/search.ts';
import { InputError } from '../model/problem.ts';
import { shorten } from '../model/text.ts';
import { nothingFound } from '../query/next-step.ts';
import { lookUp, type LookUpFlags } from './look-up.ts';
import { exitStatus, jsonText, printable, printResult, writeOutput } from './terminal.ts';

interface SearchFlags extends LookUpFlags, SearchFilters {
  format: 'text' | 'json';
}

/** A longer cell pushes only its own line to the right. */
const widestColumn = 44;
const shortestSummary = 20;

export async function search(words: string, flags: SearchFlags): Promise<number> {
  const stray = flags.sources?.find((source) => /^\w+$/.test(source) && !existsSync(source));
  if (stray)
    throw new InputError({
      file: stray,
      message: 'No such file or folder.',
      hint: 'To search for several words, put them in quotes.',
    });
  const nothing = [nothingFound(words)];
  const results = await lookUp(flags, async (library) =>
    (await openSearch(library))(words, flags, (advice) => nothing.push(advice)),
  );
  if (flags.format === 'json') writeOutput(jsonText({ results }));
  else printResult(...linesOf(results, process.stdout.isTTY ? process.stdout.columns : Infinity));
  if (results.length > 0) return exitStatus.done;
  process.stderr.write(`${printable(nothing.join(' '))}\n`);
  return exitStatus.foundProblems;
}

function linesOf(results: SearchHit[], width: number): string[] {
  const rows = results.map(({ name, kind, provider, module }) =>
    [name, kind, [provider, module].filter(Boolean).join('/')].map(printable),
  );
  const widthOf = (column: number) =>
    Math.min(
      widestColumn,
      rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
    );
  return results.map(({ warning, summary }, at) => {
    const cells = (rows[at] ?? []).map((cell, column) => cell.padEnd(widthOf(column)));
    const head = [...cells, warning ? `(${warning}) ` : ''].join('  ');
    const room = width - head.length - 1;
    return (head + (room < shortestSummary ? '' : shorten(summary, room))).trimEnd();
  });
}
