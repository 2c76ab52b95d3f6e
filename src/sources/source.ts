import type { SourceFile } from '../model/source-file.ts';

/** A SOURCE, and what the user said about it. */
export interface SourceRequest {
  /** As the user wrote it. */
  source: string;
  /** The absolute folder that a relative path starts from. */
  relativeTo: string;
  provider?: string;
  version?: string;
  /** The configuration entry that names it. */
  origin?: { file: string; place: string };
  /** Found by convention, so it yields to other sources that name the same files. */
  implicit?: boolean;
}

/** The files of one release, and what their location says about it. */
export interface ReleaseFiles {
  /** How messages name the release. */
  label: string;
  files: SourceFile[];
  provider?: string;
  version?: string;
  /** Lies beside other releases, and may turn out to hold no schema at all. */
  incidental?: boolean;
}

export interface SourceContext {
  /** Whether a reader might want a file that was found in a folder. */
  isCandidateFile: (path: string) => boolean;
}

export interface SourceKind {
  matches(source: string): boolean;
  open(request: SourceRequest, context: SourceContext): Promise<ReleaseFiles[]>;
  /** The absolute path on this machine that the source reads, if there is one. */
  localPath(request: SourceRequest): string | undefined;
}
