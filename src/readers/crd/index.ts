import { documentExtensions } from '../documents/parse.ts';
import { releasesOf } from '../kubernetes/release.ts';
import type { Reader } from '../reader.ts';
import { declarationsOfComposite } from './crossplane.ts';
import { declarationsOf } from './definition.ts';
import { definitionsIn, isComposite, resemblesDefinition } from './recognise.ts';

export const crdReader: Reader = {
  ecosystem: 'kubernetes',
  expects: 'a Kubernetes CustomResourceDefinition or a Crossplane CompositeResourceDefinition',
  extensions: documentExtensions,
  claimsBroken: resemblesDefinition,
  read({ documents }) {
    const declarations = documents
      .flatMap(definitionsIn)
      .flatMap((definition) =>
        isComposite(definition) ? declarationsOfComposite(definition) : declarationsOf(definition),
      );
    return releasesOf(declarations, 'crd');
  },
};
