import type { Condition, Constraints, ValidationRule } from '../model/constraints.ts';
import type { Property } from '../model/property.ts';
import type { Value } from './tree.ts';

export type Path = (string | number)[];

/** Something that a schema holds against a value. `wording.ts` puts it into words. */
export type Finding = Fault & {
  /** From the value that was judged. */
  path: Path;
  line: number;
  /** What stands there. For a missing field, the object that lacks it. */
  value: Value;
  /** False where it could not be judged or rests on docs, so that the value may well be right. */
  isSure: boolean;
};

export type Fault =
  /** `known` and `served` are tokens. */
  | { kind: 'unknown-symbol'; token: string; known: string[] }
  | { kind: 'unserved'; served: string[] }
  /** One that `isDropped` is not refused. `unlisted` is what to say where that is not proved. */
  | { kind: 'unknown-field'; known: string[]; isDropped?: boolean; unlisted?: string }
  /** `nesting` is a block in place of an attribute, or the reverse. */
  | { kind: 'missing-field' | 'read-only' | 'nesting'; property: Property }
  /** `expected` is empty where the release does not define the type. */
  | { kind: 'type'; expected: string[] }
  /** `condition` is the one part of the constraints that is not met. */
  | { kind: 'constraint'; keyword: keyof Constraints; condition: Condition }
  /** An item of a set, or of a list with these keys. */
  | { kind: 'repeat'; keys?: string[] }
  /** The tool's own demand, which follows the path in a sentence. */
  | { kind: 'malformed'; demand: string }
  | { kind: 'rule'; rule: ValidationRule }
  | { kind: 'deprecated'; reason: string };

export function findingAt(path: Path, value: Value, fault: Fault, isSure = true): Finding {
  return { path, line: value.line, value, isSure, ...fault };
}

/** Whether the tool is sure to refuse the value. */
export function isError(finding: Finding): boolean {
  const isDropped = finding.kind === 'unknown-field' && finding.isDropped;
  return finding.isSure && finding.kind !== 'deprecated' && !isDropped;
}
