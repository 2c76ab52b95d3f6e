import type { Release } from '../../../model/release.ts';
import type { Reader } from '../reader.ts';
import { readModule } from './modules.ts';
import { findPackages } from './packages.ts';
import { labelOf, readRelease } from './release.ts';

export const pulumiPythonReader: Reader = {
  ecosystem: 'pulumi',
  expects: 'a Pulumi SDK',
  extensions: ['.py', 'metadata', 'pkg-info', 'pyproject.toml', 'pulumi-plugin.json'],
  claimsBroken: (path) => path.endsWith('pulumi-plugin.json'),
  read(input) {
    const modules = input.files.flatMap((file) => readModule(file) ?? []);
    const found = new Map<string, { release: Release; label: string }>();
    for (const sdk of findPackages(modules, input.files)) {
      const release = readRelease(sdk, input);
      const earlier = found.get(release.name);
      if (!earlier) {
        found.set(release.name, { release, label: labelOf(sdk) });
        continue;
      }
      input.warn({
        file: labelOf(sdk),
        message: `${earlier.label} holds the SDK of "${release.name}" too, so this one is left out.`,
        hint: 'Name the folder to use, or give each version a folder of its own.',
      });
    }
    return Array.from(found.values(), ({ release }) => release);
  },
};
