import { styleText } from 'node:util';
import { escapeControls } from '../model/controls.ts';
import type { ExplainChoices } from '../api.d.ts';
import { explain as lookUpName } from '../build/look-up/explain.ts';
import { Shelf } from '../build/look-up/shelf.ts';
import type { Explanation } from '../document/explain/index.ts';
import { NotFoundError } from '../model/problem.ts';
import { explanationNodes } from '../writers/explain/nodes.ts';
import { terminalText } from '../writers/explain/text.ts';
import { exitStatus } from './exit-status.ts';
import { lookUp, type LookUpFlags } from './look-up.ts';
import { printable, writeOutput } from './terminal.ts';

export interface ExplainFlags extends LookUpFlags, ExplainChoices {
  format: keyof typeof writers;
}

/** Longer lines are hard to read, however wide the window. */
const widest = 100;

const writers = {
  text: (explanation: Explanation) => {
    const { stdout } = process;
    const paint = stdout.isTTY && stdout.hasColors() ? styleText : undefined;
    const width = Math.min((stdout.isTTY && stdout.columns) || widest, widest);
    return terminalText(explanationNodes(explanation), { width, clean: printable, paint });
  },
  // Their libraries take time to load.
  markdown: async (explanation: Explanation) => {
    const { compactMarkdown } = await import('../writers/explain/markdown.ts');
    return compactMarkdown(explanationNodes(explanation));
  },
  json: async (explanation: Explanation) => {
    const { publicExplanation } = await import('../writers/explain/json.ts');
    return `${escapeControls(JSON.stringify(publicExplanation(explanation), null, 2))}\n`;
  },
};

export async function explain(name: string, flags: ExplainFlags): Promise<number> {
  try {
    const found = await lookUp(flags, (library) =>
      lookUpName(new Shelf(library, name), name, flags),
    );
    writeOutput(await writers[flags.format](found));
    return exitStatus.done;
  } catch (error) {
    if (!(error instanceof NotFoundError)) throw error;
    const lines = [error.message, ...error.candidates.map((candidate) => `  ${candidate}`)];
    process.stderr.write(lines.map((line) => `${printable(line)}\n`).join(''));
    return exitStatus.foundProblems;
  }
}
