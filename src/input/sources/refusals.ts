import { getSystemErrorMap } from 'node:util';
import { groupBy } from '../../model/maps.ts';
import { InputError, NoSchemaError, type Problem } from '../../model/problem.ts';
import { upperFirst } from '../../model/text.ts';
import { displayPath } from './files.ts';

const permissionHint = 'Check its permissions and those of the folders above it.';

const systemHints = new Map([
  ['EACCES', permissionHint],
  ['EPERM', permissionHint],
  ['EROFS', 'Run provdoc in a folder that it can write to.'],
  ['ENOENT', 'Check the path.'],
  ['EISDIR', 'Name a file here, not a folder.'],
  ['ENOTDIR', 'A part of this path is a file, where a folder is needed.'],
  ['EEXIST', 'A file is in the way. Move it, or name another path.'],
]);

/**
 * What the system can run out of. The renderer, esbuild and Pagefind are other processes, of whose
 * errors only the words arrive, as Node, Go or Rust has them.
 */
const shortages: (Problem & { words: RegExp })[] = [
  {
    // Node 20 knows a full quota only by its number.
    words: /no space left on device|dis[kc] quota exceeded|system error -(122|69)\b/i,
    message: 'The disk is full.',
    hint: 'Free some space for the output and the .provdoc folder, which can be deleted at any time.',
  },
  {
    words: /file too large|\bSIGXFSZ\b/i,
    message: 'A file is larger than the system allows.',
    hint: 'Raise the limit that `ulimit -f` shows.',
  },
  {
    words: /too many open files|\bE[MN]FILE\b/i,
    message: 'More files are open than the system allows.',
    hint: 'Raise the limit that `ulimit -n` shows.',
  },
  {
    words: /(spawn|fork).* EAGAIN\b|failed to (create new OS|spawn) thread|uv_thread_create/i,
    message: 'The system allows no more processes.',
    hint: 'Raise the limit that `ulimit -u` shows.',
  },
  {
    words: /\bSIGXCPU\b/,
    message: 'The work took more processor time than the system allows.',
    hint: 'Raise the limit that `ulimit -t` shows.',
  },
  {
    words: /out of memory|cannot allocate memory|allocation failed|\bENOMEM\b/i,
    message: 'There is not enough memory.',
    hint: 'Allow more, or build the site in parts with --shard.',
  },
  {
    words: /\bSIGKILL\b/,
    message: 'A process was killed, as the system does when memory runs out.',
    hint: 'Allow more memory, or build the site in parts with --shard.',
  },
];

/** The other refusals, in the words of another process. */
const reportedRefusal =
  /^.*: (permission denied|read-only file system|i(nput)?\/o(utput)? error).*/im;

/** The problems behind bad input or a refusal by the system. Any other error is a bug: it is thrown. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof InputError) return error.problems;
  const refusal = refusalOf(error);
  if (!refusal) throw error;
  return [refusal];
}

/** Waits for them all, so that none outlives the scratch folder and each failure is reported. */
export async function allOpened<Opened>(openings: Promise<Opened>[]): Promise<Opened[]> {
  const results = await Promise.allSettled(openings);
  const problems = results.flatMap((it) => (it.status === 'rejected' ? problemsOf(it.reason) : []));
  if (problems.length > 0) throw new InputError(problems);
  return Promise.all(openings);
}

const bareTag = 'This tag has no schema, and is left out.';

/** One for each repository, since dozens of its tags may be older than its first schema. */
export function bareTagWarnings(tags: { label: string; tag?: { name: string } }[]): Problem[] {
  const repositories = groupBy(tags, ({ label, tag }) => label.replace(`@${tag?.name}`, ''));
  return [...repositories.values()].map(([first, ...others]) => {
    const names = others.map(({ label, tag }) => tag?.name ?? label).join(', ');
    return { file: first.label, message: names ? `${bareTag} So are these: ${names}.` : bareTag };
  });
}

/** Why a tag is left out. A refusal by the system is no fault of the tag's, and is thrown. */
export function leftOutTag(file: string, error: unknown): Problem {
  if (error instanceof NoSchemaError) return { file, message: bareTag };
  if (!(error instanceof InputError) && refusalOf(error)) throw error;
  const [cause] = error instanceof InputError ? error.problems : [];
  const reason = cause?.message ?? String(error);
  return { file, ...cause, message: `This tag cannot be read, and is left out. ${reason}` };
}

export function refusalOf(error: unknown): Problem | undefined {
  if (!isSystemError(error)) return error instanceof Error ? refusalIn(error.message) : undefined;
  const { path, code = '', errno = 0, syscall } = error;
  const [, cause = code] = getSystemErrorMap().get(errno) ?? [];
  return {
    file: path && displayPath(path),
    ...(refusalIn(`${syscall} ${code} ${cause}`) ?? {
      message: `${upperFirst(cause)} (${code}).`,
      hint: systemHints.get(code),
    }),
  };
}

function refusalIn(report: string): Problem | undefined {
  const shortage = shortages.find(({ words }) => words.test(report));
  if (shortage) return { message: shortage.message, hint: shortage.hint };
  const line = reportedRefusal.exec(report)?.[0].trim();
  return line ? { message: `The system refused: ${line}` } : undefined;
}

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error && 'code' in error;
}

/** The result of `work`, or nothing if the system refuses it. */
export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (isSystemError(error)) return undefined;
    throw error;
  }
}

/** The result of `work`, or nothing if its input is bad, which is for another step to report. */
export function unlessBad<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
