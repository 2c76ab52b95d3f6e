import { diffReport } from '../../src/document/report/index.ts';
import { annotationsOf } from '../../src/writers/annotations.ts';
import { commentOf } from '../../src/writers/markdown/comment.ts';
import { terminalText } from '../../src/writers/terminal/index.ts';

type Compared = Parameters<typeof diffReport>;

export const textReport = (...compared: Compared) =>
  terminalText(diffReport(...compared), { width: 100, clean: String });
export const markdownReport = (...compared: Compared) => commentOf(diffReport(...compared));
export const githubReport = (...compared: Compared) => annotationsOf(diffReport(...compared));
