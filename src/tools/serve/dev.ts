import { join } from 'node:path';
import type { Settings } from '../../input/config/settings.ts';
import { LiveReload } from './live-reload.ts';
import { type ListenAddress, type SiteServer, startServer } from './server.ts';
import { type InputWatcher, watchInputs } from './watch-inputs.ts';

interface DevOptions extends ListenAddress {
  /** Called before each build, since the configuration may have changed. */
  loadSettings: () => Settings;
  /** Must replace `settings.outDir` only with a complete site. */
  build: (settings: Settings) => Promise<void>;
  /** Absolute paths that become inputs as soon as they exist. */
  expectedPaths: string[];
  /** A rebuild failed. The last good site is still served. */
  onError: (error: unknown) => void;
}

/** Editors and generators write in several steps, which should cause one build. */
const settleMilliseconds = 150;

/** Builds, serves and rebuilds until closed. Only a failure of the first build is thrown. */
export async function startDev(options: DevOptions): Promise<SiteServer> {
  const first = options.loadSettings();
  const outDir = join(first.workDir, 'dev');
  const liveReload = new LiveReload();
  const server = await startServer(outDir, { port: options.port, host: options.host, liveReload });
  let watcher: InputWatcher | undefined;
  let timer: NodeJS.Timeout | undefined;
  let isQueued = false;
  let isClosed = false;
  let builds = buildFrom(first);

  async function buildFrom(settings: Settings): Promise<void> {
    // Watched anew each time: the configuration may name other inputs now.
    const previous = watcher;
    const paths = [...new Set([...settings.inputPaths, ...options.expectedPaths])];
    watcher = await watchInputs(paths, scheduleRebuild, options.onError, settings.outDir);
    await previous?.close();
    await options.build({ ...settings, outDir });
    liveReload.reloadPages();
  }

  /** Builds run one at a time, and all changes during one lead to a single next one. */
  function scheduleRebuild(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (isQueued) return;
      isQueued = true;
      builds = builds.then(rebuild, () => undefined);
    }, settleMilliseconds);
  }

  async function rebuild(): Promise<void> {
    isQueued = false;
    try {
      if (!isClosed) await buildFrom(options.loadSettings());
    } catch (error) {
      options.onError(error);
    }
  }

  async function close(): Promise<void> {
    isClosed = true;
    await Promise.allSettled([builds]);
    await Promise.all([watcher?.close(), server.close()]);
    clearTimeout(timer);
  }

  try {
    await builds;
  } catch (error) {
    await close();
    throw error;
  }
  return { url: server.url, close };
}
