// What `import 'provdoc'` loads.
import { compiledUrl } from '../src/build/compile/compiled.js';

export const { build, diff, explain, generate, InputError, NotFoundError, read, search } =
  await import(await compiledUrl('api'));
