import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { onExit } from 'signal-exit';
import { compiledUrl } from '../compile/compiled.js';
import { optimizerFlags } from '../engine.ts';
import type { Order, Rendering } from './rendering.ts';

/** What a worker is started with. */
export interface WorkerSetup {
  workDir: string;
  /** Of the compiled site. */
  appUrl: string;
  /** It loads Astro and the grammars at once, and not when it first misses a page. */
  isEager: boolean;
}

const millisecondsForAWorker = 300;
const signalWaitMilliseconds = 200;
/** With a batch in reserve, a worker goes on while this process is placing files. */
const batchesInHand = 2;

const engineFlags = [
  // Most of what rendering allocates dies young, and a larger nursery copies less of it.
  '--max-semi-space-size=32',
  ...optimizerFlags,
];

/** The processes that render. */
export class Pool {
  readonly #start: (isEager: boolean) => Worker;
  /** Started ahead of their work. */
  readonly #waiting: Worker[] = [];
  readonly #all: Worker[] = [];
  #expectedAt?: number;
  #hasRun = false;

  private constructor(entry: string, setup: Omit<WorkerSetup, 'isEager'>) {
    this.#start = (isEager) => {
      const worker = new Worker(entry, { ...setup, isEager });
      this.#all.push(worker);
      return worker;
    };
  }

  /** No worker outlives `work`. */
  static async during<Result>(workDir: string, work: (pool: Pool) => Promise<Result>) {
    const [entry, appUrl] = await Promise.all([compiledUrl('worker'), compiledUrl('site')]);
    const pool = new Pool(entry, { workDir, appUrl });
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
   * larger the site is, and the more of them it will need.
   */
  expectWork(): void {
    if (this.#hasRun) return;
    this.#expectedAt ??= performance.now();
    const waited = performance.now() - this.#expectedAt;
    const count = Math.min(availableParallelism(), 1 + waited / millisecondsForAWorker);
    while (this.#waiting.length + 1 <= count) this.#waiting.push(this.#start(true));
  }

  /**
   * Gives each task's result. Its order may wait for the results of earlier tasks. A worker ends
   * when no batch is left, which gives its memory back.
   */
  run<Task>(batches: Task[][], count: number, orderFor: (task: Task) => Promise<Order>) {
    this.#hasRun = true;
    const workers = this.#waiting.splice(0);
    while (workers.length < count) workers.push(this.#start(false));
    const queue = batches.map((batch) => batch.map((task) => ({ task, ...deferred() })));
    const results = queue.flat();
    const fail = (error: unknown) => results.forEach(({ reject }) => reject(error));
    async function serve(worker: Worker): Promise<void> {
      // The caller has its results before an order asks for one.
      await Promise.resolve();
      for (let batch; (batch = queue.shift());) {
        const answers = [];
        for (const { task, resolve } of batch)
          answers.push(worker.render(await orderFor(task)).then(resolve, fail));
        await Promise.all(answers);
      }
    }
    const rounds = Array.from({ length: batchesInHand }, () => workers.map(serve));
    for (const [at, worker] of workers.entries())
      Promise.all(rounds.flatMap((round) => round[at] ?? [])).then(() => worker.dismiss(), fail);
    return results.map(({ task, promise }) => [task, promise] as const);
  }
}

class Worker {
  readonly #process: ChildProcess;
  readonly #awaited: ReturnType<typeof deferred>[] = [];
  /** Why it answers no more. */
  readonly #end: Promise<Error>;

  constructor(entry: string, setup: WorkerSetup) {
    const child = fork(new URL(entry), [JSON.stringify(setup)], {
      execArgv: [...engineFlags, ...process.execArgv.filter((it) => it.startsWith('--cpu-prof'))],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      serialization: 'advanced',
    });
    child.on('message', (made) => this.#awaited.shift()?.resolve(made as Rendering));
    this.#process = child;
    this.#end = Promise.all([child.stderr && text(child.stderr), once(child, 'exit')]).then(
      ([errors]) =>
        new Error(`Rendering stopped with ${child.signalCode ?? 'an error'}:\n${errors ?? ''}`),
      (error: unknown) => error as Error,
    );
  }

  /** Orders are answered in turn. */
  render(order: Order): Promise<Rendering> {
    const answer = deferred();
    this.#awaited.push(answer);
    // A worker that dies before it has read this is reported below, with what it printed.
    this.#process.send(order, () => undefined);
    void this.#end.then(async (error) => {
      if (!this.#awaited.includes(answer)) return;
      // Ctrl-C reaches the workers too, and their end can be heard before this process's own signal.
      await setTimeout(signalWaitMilliseconds);
      answer.reject(error);
    });
    return answer.promise;
  }

  dismiss(): void {
    if (this.#process.connected) this.#process.disconnect();
  }

  /** One that was dismissed is ending by itself. */
  async kill(): Promise<void> {
    if (this.#process.connected) this.#process.kill();
    await this.#end;
  }
}

/** `Promise.withResolvers`, which Node 20 lacks. Only the first failure that is awaited counts. */
function deferred() {
  let resolve!: (made: Rendering) => void;
  let reject!: (error: unknown) => void;
  const promise = new Promise<Rendering>((...settlers) => ([resolve, reject] = settlers));
  promise.catch(() => undefined);
  return { promise, resolve, reject };
}
