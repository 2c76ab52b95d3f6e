import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import { compiledFile } from '../compile/load.js';
import { ownFingerprint } from '../compile/program.js';
import { ReadyQueue } from './ready-queue.ts';
import type { Job, Suggestion } from './rendering.ts';
import { deferred, WorkerProcess, type WorkerSetup } from './worker-process.ts';

const millisecondsForAWorker = 300;

/** The processes that render. */
export class Pool {
  readonly #start: (isEager: boolean) => WorkerProcess;
  /** Started ahead of their work. */
  readonly #waiting: WorkerProcess[] = [];
  readonly #all: WorkerProcess[] = [];
  #expectedAt?: number;
  #hasRun = false;

  private constructor(codeFile: string, setup: Omit<WorkerSetup, 'isEager'>) {
    this.#start = (isEager) => {
      const worker = new WorkerProcess(codeFile, { ...setup, isEager });
      this.#all.push(worker);
      return worker;
    };
  }

  /** No worker outlives `work`. */
  static async during<Result>(workDir: string, work: (pool: Pool) => Promise<Result>) {
    const [codeFile, siteFile] = await Promise.all([compiledFile('code'), compiledFile('site')]);
    const { digest: fingerprint } = ownFingerprint(join(workDir, 'cache'));
    const pool = new Pool(codeFile, { workDir, siteFile, fingerprint });
    const stopListening = onExit(() => pool.#all.forEach((worker) => void worker.kill()));
    try {
      return await work(pool);
    } finally {
      await Promise.all(pool.#all.map((worker) => worker.kill()));
      stopListening();
    }
  }

  /**
   * Has workers get ready while this process still reads or plans. The longer that takes, the
   * larger the site is, and the more of them it will need. A rebuild seldom needs every core.
   */
  expectWork({ isRebuild }: { isRebuild: boolean }): void {
    if (this.#hasRun) return;
    this.#expectedAt ??= performance.now();
    const waited = performance.now() - this.#expectedAt;
    const most = Math.max(1, availableParallelism() - Number(isRebuild));
    const count = Math.min(most, 1 + waited / millisecondsForAWorker);
    while (this.#waiting.length + 1 <= count) this.#waiting.push(this.#start(true));
  }

  /** Gives the cores that this process leaves idle something to do meanwhile. */
  suggest(suggestions: Suggestion[]): void {
    const idle = this.#waiting.slice(0, availableParallelism() - 1);
    for (const [at, each] of suggestions.entries()) idle[at % idle.length]?.suggest(each);
  }

  /**
   * Gives each task's result. A batch whose jobs wait for earlier results is passed over until
   * they are there. A worker ends when no batch is left, which gives its memory back.
   */
  run<Task>(batches: Task[][], count: number, jobFor: (task: Task) => Promise<Job>) {
    this.#hasRun = true;
    const workers = this.#waiting.splice(0, count);
    for (const spare of this.#waiting.splice(0)) void spare.kill();
    while (workers.length < count) workers.push(this.#start(false));
    const results = batches.map((batch) => batch.map((task) => ({ task, ...deferred() })));
    const fail = (error: unknown) => results.flat().forEach(({ reject }) => reject(error));
    const queue = new ReadyQueue(
      results.map(async (batch) => {
        // The caller has its results before a job asks for one.
        await Promise.resolve();
        return Promise.all(batch.map(async (it) => ({ ...it, job: await jobFor(it.task) })));
      }),
    );
    async function serve(worker: WorkerProcess, leftToOthers: number): Promise<void> {
      for (let batch; (batch = await queue.take(leftToOthers));)
        await Promise.all(batch.map(({ job, resolve }) => worker.render(job).then(resolve)));
    }
    const served = workers.map((worker) => serve(worker, 0));
    for (const [at, worker] of workers.entries()) {
      // With a batch in reserve, a worker goes on while this process places files. The last
      // batches go to whichever worker is free.
      const reserve = serve(worker, workers.length > 1 ? 2 * workers.length : 0);
      Promise.all([served[at], reserve]).then(() => worker.dismiss(), fail);
    }
    return results.flat().map(({ task, promise }) => [task, promise] as const);
  }
}
