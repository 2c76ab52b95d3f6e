import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../../model/problem.ts';
import type { Release } from '../../../model/release.ts';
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
    const found = new Map<string, { release: Release; file: string }>();
    for (const schema of documents.filter(isSchema)) {
      const release = readRelease(schema);
      const earlier = found.get(release.name);
      if (!earlier) {
        found.set(release.name, { release, file: schema.file.label });
      } else if (!isDeepStrictEqual(earlier.release, release)) {
        throw new InputError(
          schema.problem(
            `${earlier.file} holds a different schema for "${release.name}".`,
            'Name the file to use, or give each version a folder of its own.',
            'name',
          ),
        );
      }
    }
    return Array.from(found.values(), ({ release }) => release);
  },
};
