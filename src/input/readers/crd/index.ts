import { InputError, type Problem } from '../../../model/problem.ts';
import { isChartTemplate, leaveOutTemplates } from '../documents/helm.ts';
import { documentExtensions } from '../documents/parse.ts';
import { releasesOf } from '../kubernetes/release.ts';
import type { Reader } from '../reader.ts';
import { declarationsOfComposite } from './crossplane.ts';
import { declarationsOf } from './definition.ts';
import { definitionsIn, isComposite, resemblesDefinition } from './recognise.ts';

export const crdReader: Reader = {
  ecosystem: 'kubernetes',
  expects: 'a CRD or XRD',
  extensions: documentExtensions,
  claimsBroken: resemblesDefinition,
  read({ documents, warn }) {
    const templates: Problem[] = [];
    const declarations = documents.flatMap(definitionsIn).flatMap((definition) => {
      try {
        return isComposite(definition)
          ? declarationsOfComposite(definition)
          : declarationsOf(definition);
      } catch (error) {
        if (!(error instanceof InputError && isChartTemplate(definition.file))) throw error;
        templates.push(...error.problems);
        return [];
      }
    });
    leaveOutTemplates(templates, declarations.length > 0, warn);
    return releasesOf(declarations, 'crd');
  },
};
