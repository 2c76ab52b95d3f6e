import type { Warn } from '../../model/problem.ts';
import type { Release } from '../../model/release.ts';
import type { SourceFile } from '../../model/source-file.ts';
import type { Gap } from '../readers/gaps.ts';
import type { Tree } from './tree/index.ts';
import type { Manual } from './repository/manual.ts';

/** A SOURCE, and what the user said about it. */
export interface SourceRequest {
  /** As the user wrote it, so it may hold credentials. */
  source: string;
  /** The absolute folder that a relative path starts from. */
  relativeTo: string;
  provider?: string;
  version?: string;
  /** Present when the source is a git repository. */
  git?: GitSelection;
  /** The absolute path of a folder of Terraform examples or Kubernetes samples. */
  examples?: string;
  /** Where its docs lie, in place of those beside it. */
  docs?: SourceRequest;
  /** The absolute path of a file of values to render a Helm chart with. */
  helmValues?: string;
  /** `build` or `terraform:NAMESPACE/NAME`. Both run code, so only the configuration sets it. */
  schema?: string;
  /** The configuration entry that names it. */
  origin?: { file: string; place: string };
  /** Found by convention, so it yields to other sources that name the same files. */
  implicit?: boolean;
  /** For a pin that `source` cannot spell, as with the hashes of a lock file. */
  open?: (context: SourceContext) => Promise<ReleaseFiles[]>;
  /** Is told why the source cannot be read, which is then no error. */
  leaveOut?: (reason: string) => void;
}

export interface GitSelection {
  /** A pattern in which `*` and `?` stand for anything but a slash. */
  tags: string;
  /** A file or folder, without a slash at either end. Empty for the whole repository. */
  path: string;
  limit?: number;
}

/** The files of one release, and what their location says about it. */
export interface ReleaseFiles {
  /** How messages name the release. */
  label: string;
  files: SourceFile[];
  /**
   * The docs, samples, chart and logo that go with the files. Paths are from the root of their
   * repository. A folder that the user names for one stands at `docs/` or `examples/`.
   */
  companions?: SourceFile[];
  manual?: Manual<SourceFile>;
  /** The root of the provider's repository on this machine, when the files are from one. */
  checkout?: string;
  /** Where on this machine the repository was unpacked, when the files are those of a tag. */
  tagRoot?: string;
  /** All that may be read of the folder that the files are from. Helm needs more than readers do. */
  tree?: Tree;
  /** A tag's source code, most of which is not unpacked for reading. */
  code?: Code;
  /** The files are those of a Terraform module. */
  isModule?: true;
  /** What the program that made the files may have left out. */
  gap?: Gap;
  provider?: string;
  /** A weaker name than `provider`: it does not replace one that the files give. */
  likelyProvider?: string;
  version?: string;
  /** A weaker version, from a file's name: it does not replace one that the files give. */
  likelyVersion?: string;
  /** Lies beside other releases, and may turn out to hold no schema at all. */
  incidental?: boolean;
  /** What its repository says of it. */
  about?: Pick<Release, 'date' | 'origin' | 'notes'>;
  /** The tag that it is from. For a clone on this machine, `local` has where the same files are now. */
  tag?: { name: string; local?: { root: string; path: string } };
  /** The path on this machine that its source names, and whether the user gave it a version. */
  local?: { path: string; isLabelled: boolean };
  /** One of a repository's tags, which is left out with a warning if it cannot be read. */
  dispensable?: boolean;
}

export function fileListsOf({ files, companions = [], manual }: ReleaseFiles): SourceFile[][] {
  return [files, companions, manual?.files ?? []];
}

export function mapFiles(
  input: ReleaseFiles,
  change: (file: SourceFile) => SourceFile,
): ReleaseFiles {
  const { files, companions, manual } = input;
  return {
    ...input,
    files: files.map(change),
    companions: companions?.map(change),
    manual: manual && { ...manual, files: manual.files.map(change) },
  };
}

export interface Code {
  /** Changes when the code does. */
  id: string;
  /** Its result may unpack the code below a scratch folder, and says where the code lies. */
  fetch: () => Promise<(scratch: string) => Promise<string>>;
}

export interface SourceContext {
  /** Whether a reader might want a file that was found in a folder. */
  isCandidateFile: (path: string) => boolean;
  /** Keeps downloads between builds. */
  cacheDir: string;
  /** For this run alone, on the disk of the cache. It is removed once the files are read. */
  scratchDir: string;
  /** Runs a download when its turn comes. */
  queue: <Result>(download: () => Promise<Result>) => Promise<Result>;
  /** Present in a build. `make` must give plain data, and depend on nothing but `inputs`. */
  remember?: <Result>(inputs: unknown, make: () => Result) => Result;
  warn: Warn;
}
