// What `import 'provdoc'` loads.
import { compiledUrl } from '../src/build/compiled.js';

export const { build, diff, InputError, read } = await import(await compiledUrl('api'));
