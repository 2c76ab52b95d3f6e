import { resolve } from 'node:path';
import { startDev } from '../tools/serve/dev.ts';
import { siteOpener } from '../build/on-demand.ts';
import { configFileNames } from '../input/sources/config-names.ts';
import { resolveSettings, schemasFolderName } from '../input/config/settings.ts';
import type { ListenAddress } from '../tools/serve/server.ts';
import type { BuildFlags } from './build.ts';
import { noteUnreadConfig, summarize } from './run.ts';
import { TerminalReporter } from './terminal-reporter.ts';
import { printProblems, printResult } from './terminal.ts';

export async function dev(flags: BuildFlags & ListenAddress): Promise<void> {
  const usesConventions = !flags.sources?.length && flags.config === undefined;
  const conventions = [...configFileNames, schemasFolderName].map((name) => resolve(name));
  let reporter: TerminalReporter;
  const openSite = siteOpener();
  noteUnreadConfig(flags);

  const { url } = await startDev({
    port: flags.port,
    host: flags.host,
    expectedPaths: usesConventions ? conventions : [],
    loadSettings() {
      reporter = new TerminalReporter(flags);
      return resolveSettings(flags, reporter.warn);
    },
    async openSite(settings) {
      const start = performance.now();
      const site = await openSite(settings, reporter).finally(() => reporter.finish());
      printResult(
        `Ready to serve ${summarize(site.summary, performance.now() - start, reporter.warningCount)}.`,
      );
      return site;
    },
    onError(error) {
      try {
        printProblems(error);
      } catch (bug) {
        console.error(bug);
      }
      process.stderr.write('The last good site is still served. Save a fix to try again.\n');
    },
  });
  printResult(`Serving at ${url}`, 'Watching for changes. Press Ctrl-C to stop.');
}
