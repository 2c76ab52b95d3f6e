import type { Warn } from '../../model/problem.ts';
import type { Release } from '../../model/release.ts';
import type { SourceFile } from '../../model/source-file.ts';

/** What a provider's repository holds besides its schema. */
export interface OverlayInput {
  companions: SourceFile[];
  warn: Warn;
}

/** Adds what the companions say to a model that was just read. It passes over other ecosystems. */
export type Overlay = (release: Release, input: OverlayInput) => void;
