import type { Release } from '../../model/release.ts';
import { wireSpelling } from '../shared/wire-spelling.ts';
import type { Spelling } from '../spelling.ts';
import { configuration } from './example.ts';
import { requiredProviders } from './required-providers.ts';
import { signature } from './signatures.ts';
import { blockKind, notation } from './types.ts';

export function hclSpelling(release: Release): Spelling {
  const spelling = wireSpelling(release, 'hcl', notation);
  return {
    ...spelling,
    propertyType: ({ type, block }, site) =>
      block ? [{ text: blockKind(type) }] : spelling.type(type, site),
    signature: (symbol) => signature(spelling, symbol),
    example: (example) => configuration(release, example),
    install: () => requiredProviders(release),
  };
}
