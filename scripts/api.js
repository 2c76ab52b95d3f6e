// What `import 'provdoc'` loads.
import { compiledFile, loadBundle } from '../src/build/compile/load.js';

export const { build, diff, explain, generate, InputError, NotFoundError, read, search } =
  await loadBundle(await compiledFile('code'), 'api').api();
