import { ecosystemOf } from '../../ecosystems/index.ts';
import type { OverlayName } from '../../ecosystems/ecosystem.ts';
import type { Release } from '../../model/release.ts';
import { isMarkdown } from '../file-names.ts';
import { addChartFacts } from './chart/index.ts';
import type { Overlay, OverlayInput } from './overlay.ts';
import { cleanProse, keepingSchemaDescriptions, readDescriptions } from './descriptions.ts';
import { addPulumiDocs } from './pulumi-docs/index.ts';
import { addSamples } from './samples/index.ts';
import { addTerraformDocs } from './terraform-docs/index.ts';
import { addModuleDocs } from './terraform-module/index.ts';
import { addGuides } from './guides/index.ts';

const overlays: Record<OverlayName, { add: Overlay; reads: ('examples' | 'docs')[] }> = {
  'terraform-docs': {
    add: keepingSchemaDescriptions(addTerraformDocs),
    reads: ['examples', 'docs'],
  },
  'pulumi-docs': { add: keepingSchemaDescriptions(addPulumiDocs), reads: ['docs'] },
  guides: { add: keepingSchemaDescriptions(addGuides), reads: [] },
  chart: { add: addChartFacts, reads: [] },
  'terraform-module': { add: addModuleDocs, reads: [] },
  samples: { add: addSamples, reads: ['examples'] },
};

/** Whether a release has any use for the examples that its user names. */
export function takesExamples(release: Pick<Release, 'ecosystem'>): boolean {
  return ecosystemOf(release).overlays.some((name) => overlays[name].reads.includes('examples'));
}

export function applyOverlays(release: Release, input: OverlayInput): void {
  const own = ecosystemOf(release).overlays.map((name) => overlays[name].add);
  // Pages that were written for the ecosystem's registry take the place of a manual.
  const hasRegistryPages =
    ecosystemOf(release).overlays.some((name) => overlays[name].reads.includes('docs')) &&
    input.companions.some(({ path }) => isMarkdown(path));
  const manual = hasRegistryPages ? undefined : input.manual;
  for (const overlay of [readDescriptions, ...own, cleanProse])
    overlay(release, { ...input, manual });
}
