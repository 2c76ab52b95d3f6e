import type { Problem } from '../model/problem.ts';
import type { Value } from './tree.ts';

/** One place where a user's file uses a resource, a function or a provider. */
export interface Mention {
  /** What its token may be. The first that a release has is meant. */
  tokens: string[];
  isFunction?: boolean;
  /** The name or source of its Terraform provider, or its chart's name, where the files state one. */
  provider?: string;
  /** For a call of a Terraform module: the names of the releases that its source leads to. */
  releases?: string[];
  /** The versions that the caller allows, of `terraform` and of each provider by its address. */
  ranges?: ReadonlyMap<string, string>;
  /**
   * What `value` is: the inputs, the filters of a lookup, or the path to what is read, which ends
   * in a hole. `holds` has the outputs in a state, which a program may or may not read.
   * `patches` has some of the inputs, where null and `$patch` delete. `names` only names a kind and
   * version, as a target or a health check does.
   */
  role: 'sets' | 'patches' | 'names' | 'looksUp' | 'reads' | 'holds';
  value: Value;
  /** `hcl` tells blocks from attributes. A `state` stands for a program that is not at hand. */
  form: 'data' | 'hcl' | 'state';
  /** Such as `HelmRelease flux-system/podinfo` or `aws_instance.web`. */
  object?: string;
  file: string;
  /** The line that names the symbol. */
  line: number;
}

/** The line of what a patch has put into an object. The patch has a mention of its own. */
export const patchedIn = -1;

/** The path that stands for standard input, and its name in reports. */
export const standardInput = '-';

/** What a user's files hold. */
export interface UserCode {
  mentions: Mention[];
  /** Files, or parts of them, in which a use could go unseen. */
  unread: Problem[];
  /** What is worth knowing and fails nothing, such as a value that leaves a module. */
  notes: Problem[];
  /** How many files were read, whether or not they use a provider. */
  fileCount: number;
}

/** The objects among mentions. A patch counts only where the object that it edits was not read. */
export function objectsAmong(mentions: Mention[]): Mention[] {
  const whole = mentions.filter(({ role }) => role === 'sets' || role === 'looksUp');
  const names = new Set(whole.map(({ object }) => object));
  return [...whole, ...mentions.filter((it) => it.role === 'patches' && !names.has(it.object))];
}
