// Compares what a real tool says of each object in a whole repository with what provdoc says.
import { resolve } from 'node:path';
import { diff } from '../../../src/index.ts';
import type { Upgrade } from './upgrade.ts';

export interface Place {
  file: string;
  line: number;
}

/** An object that the tool accepted under the older release. */
interface Subject {
  name: string;
  /** Where it is defined. */
  file: string;
  isWrittenAt: (place: Place) => boolean;
  /** Why the tool refuses it under the newer release. */
  refusals: { reason: string; isBeyondSchema?: boolean }[];
}

export interface RepositoryVerdicts {
  sources: [string, string];
  subjects: Subject[];
  /** What the tool could not build, or refused under the older release already. */
  leftOut: string[];
}

/** Prints the misses and the false alarms, and gives the number of refused objects. */
export async function reportRepository(
  { samples }: Upgrade,
  { sources, subjects, leftOut }: RepositoryVerdicts,
): Promise<number> {
  const { changes, unread = [] } = await diff(...sources, { usedIn: [samples] });
  const uses = changes
    .filter(({ severity }) => severity === 'breaking')
    .flatMap(({ uses = [], path, reason }) =>
      uses.map((use) => ({
        ...use,
        file: resolve(use.file),
        text: `${use.file}:${use.line}: ${path}: ${reason}${use.may ? ' (may)' : ''}`,
      })),
    );

  const [broken, fine] = [
    subjects.filter(({ refusals }) => refusals.length > 0),
    subjects.filter(({ refusals }) => refusals.length === 0),
  ];
  const inSchema = broken.filter(({ refusals }) => refusals.some((it) => !it.isBeyondSchema));
  const unnamed = inSchema.filter(({ isWrittenAt }) => !uses.some(isWrittenAt));
  const missed = unnamed.filter(({ file }) => !unread.some((it) => resolve(it.file) === file));
  // A base is rightly named if it breaks in one overlay.
  const unconfirmed = uses.filter((use) => !broken.some((it) => it.isWrittenAt(use)));
  const alarms = unconfirmed.filter((use) => fine.some((it) => it.isWrittenAt(use)));
  const unjudged = unconfirmed.filter((use) => !alarms.includes(use));

  const describe = ({ file, name, refusals }: Subject) => `${file}: ${name}: ${refusals[0].reason}`;
  const lines = {
    Missed: missed.map(describe),
    'Beyond the schema': broken.filter((it) => !inSchema.includes(it)).map(describe),
    'Not checked': unread.map(({ file, place, message }) =>
      [file, place, message].filter(Boolean).join(': '),
    ),
    Alarm: alarms.map(({ text }) => text),
    'Named, but the tool has no verdict': unjudged.map(({ text }) => text),
    'Left out': leftOut,
  };
  for (const [label, texts] of Object.entries(lines))
    for (const text of texts) console.log(`${label}: ${text}`);
  console.log(
    `${samples}: ${subjects.length} objects accepted before, ${leftOut.length} left out; ` +
      `${inSchema.length} refused after, ${unnamed.length - missed.length} of them not checked and ${missed.length} missed; ` +
      `${alarms.length} false alarms, and ${unjudged.length} places without a verdict\n`,
  );
  if (missed.length > 0 || subjects.length === 0) process.exitCode = 1;
  return inSchema.length;
}
