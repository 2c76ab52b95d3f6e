import { InputError, type Problem } from '../../../model/problem.ts';
import { remembered } from '../../remembered.ts';
import { isChartTemplate, leaveOutTemplates } from '../documents/helm.ts';
import type { Mapping } from '../documents/mapping.ts';
import { documentExtensions } from '../documents/parse.ts';
import { placedKind, releasesOf } from '../kubernetes/release.ts';
import type { Reader } from '../reader.ts';
import { declarationsOfComposite } from './crossplane.ts';
import { declarationsOf } from './definition.ts';
import { definitionsIn, isComposite, resemblesDefinition } from './recognise.ts';

export const crdReader: Reader = {
  ecosystem: 'kubernetes',
  expects: 'a CRD or XRD',
  extensions: documentExtensions,
  claimsBroken: resemblesDefinition,
  read({ documentFiles, warn }) {
    const templates: Problem[] = [];
    const kinds = documentFiles.flatMap(({ file, documents }) => {
      const { kinds, faults } = remembered('CRD kinds', [file], () => kindsIn(documents()));
      templates.push(...faults.map((fault) => ({ ...fault, file: file.label })));
      return kinds.map((kind) => ({ ...kind, file }));
    });
    leaveOutTemplates(templates, kinds.length > 0, warn);
    return releasesOf(kinds, 'crd', warn);
  },
};

/** `faults` are those of a chart's template, which need not stop the build. */
function kindsIn(documents: Mapping[]) {
  const faults: Problem[] = [];
  const declarations = documents.flatMap(definitionsIn).flatMap((definition) => {
    try {
      return isComposite(definition)
        ? declarationsOfComposite(definition)
        : declarationsOf(definition);
    } catch (error) {
      if (!(error instanceof InputError && isChartTemplate(definition.file))) throw error;
      faults.push(...error.problems);
      return [];
    }
  });
  return { kinds: declarations.map(placedKind), faults };
}
