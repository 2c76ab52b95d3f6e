import { isDeepStrictEqual } from 'node:util';
import { firstOfEach } from '../../../model/maps.ts';
import { InputError } from '../../../model/problem.ts';
import { documentExtensions } from '../documents/parse.ts';
import type { Reader } from '../reader.ts';
import { isSchema, resemblesSchema } from './recognise.ts';
import { readRelease } from './release.ts';

export const pulumiSchemaReader: Reader = {
  ecosystem: 'pulumi',
  expects: 'a Pulumi schema',
  extensions: documentExtensions,
  claimsBroken: resemblesSchema,
  read({ documents }) {
    const all = documents
      .filter(isSchema)
      .map((schema) => ({ schema, release: readRelease(schema) }));
    const nameOf = ({ release }: (typeof all)[number]) => release.name;
    return firstOfEach(all, nameOf, ({ schema, release }, first) => {
      if (isDeepStrictEqual(first.release, release)) return;
      const message = `${first.schema.file.label} holds a different schema for "${release.name}".`;
      const hint = 'Name the file to use, or give each version a folder of its own.';
      throw new InputError(schema.problem(message, hint, 'name'));
    }).map(({ release }) => release);
  },
};
