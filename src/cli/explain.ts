import type { ExplainChoices } from '../api.d.ts';
import { explain as lookUpName } from '../build/look-up/explain.ts';
import { Shelf } from '../build/look-up/shelf.ts';
import type { Answer } from '../document/answer.ts';
import { NotFoundError } from '../model/problem.ts';
import { terminalText } from '../writers/terminal/index.ts';
import { lookUp, type LookUpFlags } from './look-up.ts';
import { exitStatus, jsonText, printable, screen, writeOutput } from './terminal.ts';

interface ExplainFlags extends LookUpFlags, ExplainChoices {
  format: keyof typeof writers;
}

const writers = {
  text: (answer: Answer) => terminalText(answer, screen()),
  // Their libraries take time to load.
  markdown: async (answer: Answer) =>
    (await import('../writers/markdown/plain.ts')).answerMarkdown(answer),
  json: async (answer: Answer) => {
    const { publicExplanation } = await import('../writers/json/explanation.ts');
    return jsonText(publicExplanation(answer));
  },
};

export async function explain(name: string, flags: ExplainFlags): Promise<number> {
  try {
    const text = await lookUp(flags, (library) => {
      const shelf = new Shelf(library);
      return shelf.ask(async () => writers[flags.format](await lookUpName(shelf, name, flags)));
    });
    writeOutput(text);
    return exitStatus.done;
  } catch (error) {
    if (!(error instanceof NotFoundError)) throw error;
    const lines = [error.message, ...error.candidates.map((candidate) => `  ${candidate}`)];
    process.stderr.write(lines.map((line) => `${printable(line)}\n`).join(''));
    return exitStatus.foundProblems;
  }
}
