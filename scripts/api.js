// What `import 'provdoc'` loads.
import { compiledFile } from '../src/build/compile/compiled.js';
import { loadBundle } from '../src/build/compile/load.js';

export const { build, diff, explain, generate, InputError, NotFoundError, read, search } =
  await loadBundle(await compiledFile('code'), 'api').api();
