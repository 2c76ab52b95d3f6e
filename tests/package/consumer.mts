// Copied into a project that has installed provdoc, and compiled and run there.
import * as provdoc from 'provdoc';
import { build, type Change, diff, InputError, read, type Release } from 'provdoc';

const [older, newer] = ['schemas/lockbox/1.1.0', 'schemas/lockbox/1.2.0'];
const models: Release[] = (await read(older)).releases.map(({ model }) => model);
const changes: Change[] = (await diff(older, newer)).changes;
const { providers, warnings } = await build({ out: 'api-site' });
const failure: unknown = await read('absent.json').catch((error: unknown) => error);

console.log(
  JSON.stringify({
    exports: Object.keys(provdoc),
    names: models.map(({ name }) => name),
    hasChanges: changes.length > 0,
    providers,
    warnings,
    badFile: failure instanceof InputError && failure.problems[0]?.file,
  }),
);
