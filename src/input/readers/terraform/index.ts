import { isDeepStrictEqual } from 'node:util';
import { firstOfEach } from '../../../model/maps.ts';
import { InputError } from '../../../model/problem.ts';
import type { Release } from '../../../model/release.ts';
import { documentExtensions } from '../documents/parse.ts';
import { recordGap } from '../gaps.ts';
import type { Reader } from '../reader.ts';
import { withKindsFromDocs } from '../terraform-docs/index.ts';
import { parseAddress } from './address.ts';
import { addExamples, exampleEndings } from './examples.ts';
import { lockedVersion, lockFileName } from './lock-file.ts';
import { gapOf } from './program.ts';
import { providersIn } from './recognise.ts';
import { readRelease } from './release.ts';

export const terraformReader: Reader = {
  ecosystem: 'terraform',
  expects: 'a Terraform provider schema',
  extensions: [...documentExtensions, ...exampleEndings, lockFileName],
  claimsBroken: (_path, text) => text.includes('provider_schemas'),
  read(input) {
    const { files, documents, warn } = input;
    const all = providersIn(documents).map(([key, schema]) => {
      const address = parseAddress(key);
      const release = readRelease(address, schema);
      release.version = lockedVersion(files, schema.file, address);
      if (key.startsWith('registry.opentofu.org/')) recordGap(release, gapOf({ name: 'OpenTofu' }));
      return { release, schema, source: address.source ?? address.name };
    });
    const sourceOf = ({ source }: (typeof all)[number]) => source;
    const releases = firstOfEach(all, sourceOf, ({ release, schema, source }, first) => {
      if (isDeepStrictEqual({ ...first.release, known: {} }, { ...release, known: {} })) return;
      const message = `${first.schema.file.label} holds a different schema for "${source}".`;
      const hint = 'Name the file to use, or give each version a folder of its own.';
      throw new InputError(schema.problem(message, hint));
    }).map(({ release }) => withKindsFromDocs(release, input));
    if (releases.length > 0) addExamples(releases, files, warn);
    return releases.map((release) => ({ ...release, name: distinctName(release, releases) }));
  },
};

/** One configuration can use providers of the same name from two publishers. */
function distinctName(release: Release, releases: Release[]): string {
  const isShared = releases.some((other) => other !== release && other.name === release.name);
  return (isShared ? release.terraform?.source?.replaceAll('/', '-') : undefined) ?? release.name;
}
