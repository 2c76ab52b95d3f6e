import type { Warn } from '../../model/problem.ts';

/** The share of a limit at which a warning still leaves room for the next release. */
const near = 0.9;

export function warnOfLargeSite(bytes: number, warn: Warn): void {
  if (bytes < near * 1e9) return;
  warn({
    message: `The site has ${Math.round(bytes / 1e6)} MB, and GitHub Pages takes at most 1 GB.`,
    hint: 'To keep only the newest tags, set "limit" beside "git" in provdoc.yaml.',
  });
}

export function warnOfLargeMarkdown(file: string, content: string, warn: Warn): void {
  const bytes = Buffer.byteLength(content);
  if (!file.endsWith('.md') || bytes < near * 500e3) return;
  warn({
    file,
    message: `This file has ${Math.round(bytes / 1e3)} KB, and GitHub shows at most 500 KB of Markdown.`,
    hint: 'Leave out --single-file, choose a --language, or hide what readers do not need.',
  });
}
