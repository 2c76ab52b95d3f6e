import type { Release } from '../../model/release.ts';
import { checkedOnReading } from '../encoding.ts';
import { isDocumentFile } from '../readers/documents/parse.ts';
import { addChartFacts } from './chart/index.ts';
import { cleanProse } from './clean-prose.ts';
import type { Overlay, OverlayInput } from './overlay.ts';
import { addPulumiDocs } from './pulumi-docs/index.ts';
import { addSamples } from './samples/index.ts';
import { addTerraformDocs } from './terraform-docs/index.ts';

const overlays: Overlay[] = [
  addTerraformDocs,
  addChartFacts,
  addSamples,
  addPulumiDocs,
  cleanProse,
];

export function applyOverlays(release: Release, input: OverlayInput): void {
  // A document is checked when it is parsed.
  const companions = input.companions.map((file) =>
    isDocumentFile(file.path) ? file : checkedOnReading(file, input.warn),
  );
  for (const overlay of overlays) overlay(release, { ...input, companions });
}
