import { firstOfEach } from '../../../model/maps.ts';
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
    const all = findPackages(modules, input.files).map((sdk) => ({
      sdk,
      release: readRelease(sdk, input),
    }));
    const nameOf = ({ release }: (typeof all)[number]) => release.name;
    return firstOfEach(all, nameOf, ({ sdk, release }, first) => {
      input.warn({
        file: labelOf(sdk),
        message: `${labelOf(first.sdk)} holds the SDK of "${release.name}" too, so this one is left out.`,
        hint: 'Name the folder to use, or give each version a folder of its own.',
      });
    }).map(({ release }) => release);
  },
};
