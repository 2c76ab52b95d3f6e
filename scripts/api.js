// What `import 'provdoc'` loads.
import { compiledUrl } from '../src/build/compile/compiled.js';

export const { build, diff, InputError, read, search } = await import(await compiledUrl('api'));
