import type { Settings } from '../../input/config/settings.ts';
import { refPathsOf } from '../../input/sources/git/clone.ts';
import { localRepositoryOf } from '../../input/sources/index.ts';
import { LiveReload } from './live-reload.ts';
import { type ListenAddress, type SiteServer, startServer } from './server.ts';
import type { ServedSite } from './site-handler.ts';
import { InputWatcher } from './watch-inputs.ts';

interface DevOptions extends ListenAddress {
  /** Called each time, since the configuration may have changed. */
  loadSettings: () => Settings;
  openSite: (settings: Settings) => Promise<ServedSite>;
  /** Absolute paths that become inputs as soon as they exist. */
  expectedPaths: string[];
  /** The changed inputs could not be read, or a page not made. The last good site stays. */
  onError: (error: unknown) => void;
}

/** Editors and generators write in several steps, which should count as one change. */
const settleMilliseconds = 30;

/** Serves the site, and opens it again after each change. Only a first failure is thrown. */
export async function startDev(options: DevOptions): Promise<SiteServer> {
  const { port, host, onError } = options;
  const liveReload = new LiveReload();
  const watcher = new InputWatcher(scheduleReopening, onError);
  let timer: NodeJS.Timeout | undefined;
  let isQueued = false;
  let isClosed = false;
  /** A request waits for the site that is being read, and so never gets an outdated page. */
  let site = open();

  async function open(): Promise<ServedSite> {
    const settings = options.loadSettings();
    const roots = new Set(settings.sources.flatMap((source) => localRepositoryOf(source) ?? []));
    const refs = (await Promise.all([...roots].map(refPathsOf))).flat();
    await watcher.watch([...settings.inputPaths, ...options.expectedPaths], settings.outDir, refs);
    const opened = await options.openSite(settings);
    liveReload.reloadPages();
    return opened;
  }

  /** One runs at a time, and all changes during it lead to a single next one. */
  function scheduleReopening(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (isQueued || isClosed) return;
      isQueued = true;
      site = site.then(reopen);
      // It fails only if the first did, which is thrown below.
      site.catch(() => undefined);
    }, settleMilliseconds);
  }

  function reopen(lastGood: ServedSite): Promise<ServedSite> {
    isQueued = false;
    return open().catch((error: unknown) => (onError(error), lastGood));
  }

  async function stopWatching(): Promise<void> {
    isClosed = true;
    await Promise.allSettled([site]);
    await watcher.close();
    clearTimeout(timer);
  }

  try {
    await site;
    const server = await startServer(() => site, { port, host, liveReload, onError });
    return { url: server.url, close: () => stopWatching().then(server.close) };
  } catch (error) {
    await stopWatching();
    throw error;
  }
}
