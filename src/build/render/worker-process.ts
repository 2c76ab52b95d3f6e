import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { highlighterFlags, optimizerFlags } from '../engine.ts';
import { packageDir } from '../compile/program.js';
import type { Job, Rendering, Message, Suggestion } from './rendering.ts';

/** What a worker is started with. */
export interface WorkerSetup {
  workDir: string;
  /** The compiled site. */
  siteFile: string;
  /** Of provdoc's own code, for keys in the cache. */
  fingerprint: string;
  /** It loads Astro and the grammars at once, and not when it first misses a page. */
  isEager: boolean;
}

const entry = join(packageDir, 'src/build/render/worker-entry.js');
const signalWaitMilliseconds = 200;

const engineFlags = [
  // Most of what rendering allocates dies young, and a larger nursery copies less of it.
  '--max-semi-space-size=32',
  ...optimizerFlags,
  ...highlighterFlags,
];

/** The build's end of `worker.ts`. */
export class WorkerProcess {
  readonly #process: ChildProcess;
  readonly #awaited: ReturnType<typeof deferred>[] = [];
  /** Why it answers no more. */
  readonly #end: Promise<Error>;

  /** `codeFile` is provdoc's compiled code. */
  constructor(codeFile: string, setup: WorkerSetup) {
    const child = fork(entry, [codeFile, JSON.stringify(setup)], {
      execArgv: [...engineFlags, ...process.execArgv.filter((it) => it.startsWith('--cpu-prof'))],
      // A worker opens no connection, and Node would read the certificates before it starts.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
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

  /** Jobs are answered in turn. */
  render(job: Job): Promise<Rendering> {
    const answer = deferred();
    this.#awaited.push(answer);
    this.#send({ job });
    void this.#end.then(async (error) => {
      if (!this.#awaited.includes(answer)) return;
      // Ctrl-C reaches the workers too, and their end can be heard before this process's own signal.
      await setTimeout(signalWaitMilliseconds);
      answer.reject(error);
    });
    return answer.promise;
  }

  /** It gives no answer, and drops all suggestions once it has a job. */
  suggest(suggestion: Suggestion): void {
    this.#send({ suggestion });
  }

  dismiss(): void {
    if (this.#process.connected) this.#process.disconnect();
  }

  /** One that was dismissed is ending by itself. */
  async kill(): Promise<void> {
    if (this.#process.connected) this.#process.kill();
    await this.#end;
  }

  #send(message: Message): void {
    // A worker that dies before it has read this is reported by `render`, with what it printed.
    this.#process.send(message, () => undefined);
  }
}

/** `Promise.withResolvers`, which Node 20 lacks. Only the first failure that is awaited counts. */
export function deferred() {
  let resolve!: (made: Rendering) => void;
  let reject!: (error: unknown) => void;
  const promise = new Promise<Rendering>((...settlers) => ([resolve, reject] = settlers));
  promise.catch(() => undefined);
  return { promise, resolve, reject };
}
