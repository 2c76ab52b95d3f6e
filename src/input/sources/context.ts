import { randomUUID } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { SourceContext } from './source.ts';

interface Options extends Pick<SourceContext, 'isCandidateFile' | 'warn'> {
  workDir: string;
  onDownload: (count: { done: number; total: number }) => void;
}

const downloadsAtOnce = 4;

/** Lends `work` what it needs to open sources. Their files can be read until it ends. */
export async function withSourceContext<Result>(
  { workDir, onDownload, isCandidateFile, warn }: Options,
  work: (context: SourceContext) => Promise<Result>,
): Promise<Result> {
  const limit = pLimit(downloadsAtOnce);
  const count = { done: 0, total: 0 };
  const queue: SourceContext['queue'] = (download) => {
    onDownload({ done: count.done, total: ++count.total });
    return limit(download).finally(() => onDownload({ done: ++count.done, total: count.total }));
  };
  const cacheDir = join(workDir, 'downloads');
  const scratchDir = join(workDir, 'unpacked', randomUUID());
  try {
    return await work({ isCandidateFile, warn, queue, cacheDir, scratchDir });
  } finally {
    if (existsSync(scratchDir)) rmSync(scratchDir, { recursive: true, force: true });
  }
}
