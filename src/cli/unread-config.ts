import { existsSync } from 'node:fs';
import { configFileNames, type Flags } from '../input/config/settings.ts';

/** Naming a source leaves the configuration aside. That is no fault, so --strict allows it. */
export function noteUnreadConfig({ sources = [], config }: Flags): void {
  const file = sources.length > 0 && config === undefined && configFileNames.find(existsSync);
  if (!file) return;
  process.stderr.write(
    `note: ${file} is not read when a source is named. To read it too, add --config ${file}\n`,
  );
}
