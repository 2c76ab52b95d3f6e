// What `import 'provdoc'` loads. The namespace keeps tsx away from the importer's own modules.
import { register } from 'tsx/esm/api';

const loader = register({ namespace: 'provdoc', tsconfig: false });

export const { build, diff, InputError, read } = await loader.import(
  '../src/index.ts',
  import.meta.url,
);
