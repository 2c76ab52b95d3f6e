import type { Warn } from '../../model/problem.ts';
import type { Release } from '../../model/release.ts';
import type { SourceFile } from '../../model/source-file.ts';
import type { Manual } from '../sources/repository/manual.ts';

/** What a provider's repository holds besides its schema. */
export interface OverlayInput {
  companions: SourceFile[];
  manual?: Manual<SourceFile>;
  warn: Warn;
}

/** Adds what the companions say to a model that was just read. */
export type Overlay = (release: Release, input: OverlayInput) => void;

/** Except in a Terraform provider, the only pictures among the companions are logos. */
export const logoPath = /\.(svg|png|jpe?g|gif|webp)$/i;

export function addLogo(release: Release, file: SourceFile | undefined): void {
  const extension = logoPath.exec(file?.path ?? '')?.[1]?.toLowerCase();
  if (extension && file?.bytes)
    release.logo = { extension, base64: Buffer.from(file.bytes()).toString('base64') };
}
