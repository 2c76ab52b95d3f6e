import { openLibrary } from '../build/look-up/library.ts';
import { Shelf } from '../build/look-up/shelf.ts';
import { validateFiles } from '../build/look-up/validate.ts';
import { validationReport } from '../document/report/validation.ts';
import type { Validation } from '../values/validate-code.ts';
import { annotationsOf } from '../writers/annotations.ts';
import { publicValidation } from '../writers/json/validation.ts';
import type { LookUpFlags } from './look-up.ts';
import { quietly } from './terminal-reporter.ts';
import { exitStatus, jsonText, screen, writeOutput } from './terminal.ts';
import { pathInWorkspace } from './workspace.ts';

interface ValidateFlags extends LookUpFlags {
  against?: string[];
  exclude?: string[];
  format: keyof typeof reports;
}

const reports = {
  json: (found: Validation) => jsonText(publicValidation(found)),
  github: (found: Validation) => annotationsOf(validationReport(found), pathInWorkspace),
  // Their libraries take time to load.
  text: async (found: Validation) =>
    (await import('../writers/terminal/index.ts')).terminalText(validationReport(found), screen()),
  markdown: async (found: Validation) =>
    (await import('../writers/markdown/comment.ts')).commentOf(validationReport(found)),
};

export async function validate(paths: string[], flags: ValidateFlags): Promise<number> {
  const { against: sources, exclude, format } = flags;
  const found = await quietly(flags, async (reporter) => {
    const shelf = new Shelf(await openLibrary({ ...flags, sources }, reporter));
    const validation = await shelf.ask(() =>
      validateFiles(shelf, paths, { cwd: process.cwd(), exclude }),
    );
    validation.notes.forEach(reporter.warn);
    return validation;
  });
  writeOutput(await reports[format](found));
  if (found.remarks.some(({ severity }) => severity === 'error')) return exitStatus.foundProblems;
  return found.unread.length > 0 ? exitStatus.badInput : exitStatus.done;
}
