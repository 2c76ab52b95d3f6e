import { type ComparedProvider, compare } from '../diff/providers.ts';
import { changedPins } from '../input/pins/changes.ts';
import { findPins } from '../input/pins/find.ts';
import { notChecked, type Pin } from '../input/pins/pin.ts';
import { readRequest, withContext } from '../input/read-sources.ts';
import { withoutCredentials } from '../input/sources/credentials.ts';
import { problemsOf } from '../input/sources/refusals.ts';
import { workDirOf } from '../input/work-dir.ts';
import { distinct } from '../model/maps.ts';
import type { Problem } from '../model/problem.ts';
import type { Reporter } from '../model/reporter.ts';

/** Compares the pins that differ between two `pins:` sources, and fetches no other. */
export function comparePins(
  oldSource: string,
  newSource: string,
  reporter: Reporter,
  cwd: string,
): Promise<{ compared: ComparedProvider[]; unread: Problem[]; notes: Problem[] }> {
  return withContext(workDirOf(cwd), reporter, async (context) => {
    const pinsOf = (source: string) => findPins({ source, relativeTo: cwd }, context);
    const changes = distinct(
      changedPins(await pinsOf(oldSource), await pinsOf(newSource)),
      ({ before, after }) =>
        JSON.stringify([(after ?? before)?.id, before?.version, after?.version]),
    );
    const compared: ComparedProvider[] = [];
    const unread: Problem[] = [];
    const notes: Problem[] = [];

    async function read(pin: Pin) {
      if ('reason' in pin.from) return void unread.push(notChecked(pin, pin.from.reason));
      try {
        return await readRequest({ ...pin.from, relativeTo: cwd }, reporter);
      } catch (error) {
        return void unread.push(...problemsOf(error).map((it) => notChecked(pin, it.message)));
      }
    }

    for (const { before, after } of changes) {
      if (!after) {
        if (before && before.id !== before.file) {
          const message = `${withoutCredentials(before.id)} is no longer pinned.`;
          notes.push({ file: before.file, message });
        }
        continue;
      }
      const news = await read(after);
      const olds = news && before ? await read(before) : [];
      if (!news || !olds) continue;
      for (const release of news) {
        const old = olds.find((it) => olds.length === 1 || it.provider === release.provider);
        compared.push(...compare(old, release));
      }
    }
    return { compared, unread, notes };
  });
}
