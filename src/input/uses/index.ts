import { ecosystemOf } from '../../ecosystems/index.ts';
import { buffer } from 'node:stream/consumers';
import { distinct } from '../../model/maps.ts';
import { InputError } from '../../model/problem.ts';
import type { Release } from '../../model/release.ts';
import { standardInput, type UserCode } from '../../values/mention.ts';
import { decodeText } from '../sources/files.ts';
import { readers } from './readers.ts';
import type { Finds, UserFile } from './user-file.ts';
import { clueTo } from './clues.ts';
import { UserFiles } from './files.ts';

interface Options {
  /** Without it, nothing on disk is opened. */
  cwd?: string;
  /** Patterns, as in `.gitignore`, for what to pass over in folders. */
  exclude?: string[];
}

/**
 * Reads what the files use of the providers of these releases. A path may be a file, a folder or
 * `-`, and a file that is not on disk is given with its text. Nothing in them is run.
 */
export async function readUserCode(
  paths: (string | UserFile)[],
  releases: Release[],
  { cwd, exclude = [] }: Options,
): Promise<UserCode> {
  const code: UserCode = { mentions: [], unread: [], notes: [], fileCount: 0 };
  const hasClue = clueTo(releases);
  const finds: Finds = {
    mention: (mention) => code.mentions.push(mention),
    unread: (problem) => code.unread.push(problem),
    unreadable: ({ text }, problem) => hasClue(text) && code.unread.push(problem),
    note: (problem, about) => (!about || hasClue(about)) && code.notes.push(problem),
  };
  const piped = paths.includes(standardInput) ? await readPipe() : '';
  // A folder need not have files of every ecosystem.
  let emptyFolders = paths.filter((it) => typeof it === 'string');
  const formats = [...new Set(releases.map((it) => ecosystemOf(it).userFiles))];
  const isClaimed = (name: string) => formats.some((it) => readers[it].names.test(name));
  for (const format of formats) {
    const { names, read } = readers[format];
    const disk = new UserFiles({ cwd, wanted: names, exclude, finds });
    const files = paths.flatMap((it) => (typeof it === 'string' ? disk.named(it, piped) : it));
    // A named file is read whatever it is called, unless its name is for another reader.
    const own = files.filter((it) => names.test(nameOf(it)) || !isClaimed(nameOf(it)));
    read(own, finds, disk, releases);
    code.fileCount += disk.count;
    emptyFolders = emptyFolders.filter((it) => disk.emptyFolders.includes(it));
    // A stack's state stands for the program that made it.
    if (format === 'pulumi-yaml' && code.mentions.some(({ form }) => form === 'state')) continue;
    const isOwn = clueTo(releases.filter((it) => ecosystemOf(it).userFiles === format));
    for (const { label, text } of disk.others()) {
      const message = 'This file seems to use the provider, in a form that cannot be read.';
      const hint = 'Check what it renders to, and pass over it with `--exclude`.';
      if (isOwn(text)) code.unread.push({ file: label, message, hint });
    }
  }
  for (const file of emptyFolders) {
    const message = 'This folder has no file of a kind that can be checked.';
    code.unread.push({ file, message, hint: 'Check the path and `--exclude`.' });
  }
  code.fileCount += paths.filter((it) => typeof it !== 'string').length;
  return { ...code, unread: distinct(code.unread) };
}

/** Piped text has no name to tell its form by. */
function nameOf({ label, text }: UserFile): string {
  if (label !== standardInput) return label;
  return /^[a-z]+(?: +"[^"\n]*")* *\{|^ {0,2}"(?:resource|module)": *\{/m.test(text)
    ? '-.tf'
    : '-.yaml';
}

async function readPipe(): Promise<string> {
  const text = process.stdin.isTTY ? '' : decodeText(await buffer(process.stdin));
  if (text.trim()) return text;
  const hint = 'Did the command before the pipe fail?';
  throw new InputError({ message: 'Standard input is empty.', hint });
}
