/** One file of a release, wherever it came from. */
export interface SourceFile {
  /** Relative to the release's root, with `/` between segments. */
  path: string;
  /** How messages name the file. */
  label: string;
  /** Reads the file anew on each call, so that a large SDK is never in memory whole. */
  text(): string;
  /** Where it is on this machine, for a program that has to read it. */
  location?: string;
  /** Its bytes as they are, for an image or a digest. */
  bytes?(): Uint8Array;
  /** The documents of its text, if its source had to parse them already. */
  yaml?: unknown[];
  /** Present in a build, for `remembered`. */
  memory?: { digest: string; recall: Recall };
}

export type Recall = <Result>(purpose: string, files: SourceFile[], read: () => Result) => Result;
