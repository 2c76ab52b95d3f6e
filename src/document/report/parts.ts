// What the reports of `diff` and `validate` share.
import { ecosystemOf } from '../../ecosystems/index.ts';
import type { Release } from '../../model/release.ts';
import { describeProblem, type Problem } from '../../model/problem.ts';
import { countOf } from '../../model/text.ts';
import { standardInput } from '../../values/mention.ts';
import { code } from '../text.ts';
import type { Report, Unread } from './blocks.ts';

/** Says how to see the findings that a writer has no room for. */
export function leftOutOf(command: string, noun: string): Report['leftOut'] {
  return (count) => [
    `${countOf(count, `more ${noun} does`, `more ${noun}s do`)} not fit here. `,
    code(`provdoc ${command} --format text`),
    ' prints all.',
  ];
}

export function unreadBlocks(unread: Problem[]): Unread[] {
  const problems = unread.map(({ file, place, message, hint }) => ({
    text: describeProblem({ file: file && nameOfFile(file), place, message }),
    message,
    hint,
    file,
    line: Number(/^line (\d+)/.exec(place ?? '')?.[1] ?? 1),
  }));
  return problems.length > 0 ? [{ kind: 'unread', title: 'Not checked', problems }] : [];
}

export function nameOfFile(file: string): string {
  return file === standardInput ? '<stdin>' : file;
}

/** What a verdict on files leaves open. */
export function beyondSchemas(
  releases: (Pick<Release, 'ecosystem'> & Partial<Pick<Release, 'symbols'>>)[],
): string {
  const ecosystems = releases.flatMap((it) =>
    it.symbols?.length ? it.symbols.map((symbol) => ecosystemOf(it, symbol)) : ecosystemOf(it),
  );
  const beyond = new Set(ecosystems.map((it) => it.beyondSchema));
  return `A schema cannot show ${[...beyond].join(', nor ')}.`;
}
