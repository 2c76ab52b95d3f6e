import type { Warn } from '../../model/problem.ts';
import type { EcosystemName, Release } from '../../model/release.ts';
import type { SourceFile } from '../../model/source-file.ts';
import type { Mapping } from './documents/mapping.ts';

/** A JSON or YAML file. It is parsed on first use, once for all readers. */
export interface DocumentFile {
  file: SourceFile;
  documents: () => Mapping[];
}

/** What every reader is shown of one release. */
export interface ReleaseInput {
  files: SourceFile[];
  /** Its docs and samples. See `ReleaseFiles`. */
  companions: SourceFile[];
  /** Those of its JSON and YAML files that parse. */
  documentFiles: DocumentFile[];
  /** Their documents. Those of a file of CRDs have only their `kind`. */
  documents: Mapping[];
  /** Present when the files are a Terraform module's, which never name it. */
  moduleName?: string;
  warn: Warn;
}

export interface Reader {
  ecosystem: EcosystemName;
  /** Completes "Expected …" in the message for input that no reader knows. */
  expects: string;
  /** It adds to the release of an earlier reader of its ecosystem, where others give way. */
  joins?: true;
  /** The lower-case endings of the files that it reads. */
  extensions: readonly string[];
  /** Whether a file that does not parse was meant for this reader, and so is no stray file. */
  claimsBroken?(path: string, text: string): boolean;
  /** One release per provider; none when the input is not in this format. */
  read(input: ReleaseInput): Release[];
}
