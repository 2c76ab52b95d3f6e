import {
  jsonKinds,
  meets,
  type JsonKind,
  type Limit,
  type Specimen,
} from '../../../model/conditions.ts';
import type { Condition } from '../../../model/constraints.ts';
import { canonical, isMultiple, type Amount } from '../../../model/literals.ts';
import type { JsonValue } from '../../../model/property.ts';
import type { TypeRef } from '../../../model/types.ts';
import { checkedFormat } from '../../../values/formats.ts';
import { specimenOf } from '../../../values/specimen.ts';
import { fromJson } from '../../../values/tree.ts';
import { compatible, loosened, tightened, type Sides, type Verdict } from '../../verdict.ts';
import { itemOf, memberOf, type OldValue } from './old-values.ts';
import { inEveryWorld, type World } from './worlds.ts';

/** A new or changed condition is breaking, unless all that was accepted is proved to meet it. */
export function judgeCondition(
  sides: Sides,
  self: OldValue,
  condition: Condition,
  event: string,
  looksTighter = true,
): Verdict {
  if (!sides.input || !alreadyMeets(self, condition)) return tightened(sides, event);
  return looksTighter
    ? compatible(`${event}, but every allowed value meets it.`)
    : loosened(sides, event);
}

/** Whether every value that the older schema accepts is proved to meet a condition. */
function alreadyMeets(self: OldValue, condition: Condition): boolean {
  return inEveryWorld((world) => {
    const context: Context = { world, isPossible: true };
    const value = new AnyValue(context, self.path, self);
    const isMet = context.isPossible && meets(value, condition);
    return isMet || !context.isPossible;
  });
}

interface Context {
  world: World;
  /** False once the answers describe a value that the older schema refuses. */
  isPossible: boolean;
}

/** Stands for any value of the older schema: what that leaves open, the world decides. */
class AnyValue implements Specimen {
  readonly #context: Context;
  readonly #path: string;
  readonly #old?: OldValue;
  readonly #members = new Map<string, Specimen | undefined>();
  readonly #steps: Amount[] = [];
  /** Set once it has turned out to equal a literal. */
  #known?: Specimen;

  constructor(context: Context, path: string, old?: OldValue) {
    this.#context = context;
    this.#path = path;
    this.#old = old;
    if (old?.constraints && !meets(this, old.constraints)) context.isPossible = false;
  }

  kind(): JsonKind {
    const old = this.#old;
    const kinds = old?.members ? (['object'] as const) : kindsOf(old?.types?.[0]);
    return this.#context.world.pick(`${this.#path} kind`, kinds);
  }

  is(json: string): boolean {
    if (this.#known) return this.#known.is(json);
    const literal = specimenOf(fromJson(JSON.parse(json) as JsonValue), json);
    // The API server truncates a fraction to compare it with an integer, so it is never known.
    if (this.kind() === 'number') return /^[-\d]/.test(json) && this.#ask(`is ${json}`);
    if (literal.kind() !== this.kind() || !this.#ask(`is ${json}`)) return false;
    this.#known = literal;
    return true;
  }

  reaches(limit: Limit): boolean {
    if (this.kind() === 'number') return this.#context.world.reaches(this.#path, limit);
    const exact = wholeLimit(limit);
    if (overflows(limit)) return this.#context.world.reaches(`${this.#path} overflowed`, exact);
    return this.#known?.reaches(exact) ?? this.#context.world.reaches(this.#path, exact);
  }

  isMultipleOf(step: Amount): boolean {
    const isWhole = Number.isInteger(Number(step));
    if (isWhole && this.#known) return this.#known.isMultipleOf(step);
    const steps = this.kind() === 'integer' ? [1, ...this.#steps] : this.#steps;
    if (isWhole && steps.some((other) => isMultiple(other, step))) return true;
    const answer = this.#ask(`step ${step}`);
    if (answer && isWhole) this.#steps.push(step);
    return answer;
  }

  matches(pattern: string): boolean {
    return this.#known?.matches(pattern) ?? this.#ask(`pattern ${pattern}`);
  }

  hasFormat(format: string): boolean {
    // Any text is a password, but where the schema gives no type, nothing else is.
    if (format === 'password' && this.kind() !== 'string') return this.#ask('is a password');
    if (format === 'int32' && this.kind() === 'integer') {
      const reaches = (at: number) => this.reaches({ at, isExcluded: false });
      if (reaches(-(2 ** 31)) && !reaches(2 ** 31)) return true;
    }
    const checked = checkedFormat(format);
    return checked.length === 0 || checked.some((name) => this.#ask(`format ${name}`));
  }

  itemsMeet(condition: Condition): boolean {
    const item = this.#old && itemOf(this.#old, 0);
    if (item && alreadyMeets(item, condition)) return true;
    return this.#ask(`items ${canonical(condition)}`);
  }

  member(name: string): Specimen | undefined {
    if (!this.#members.has(name)) {
      const old = this.#old && memberOf(this.#old, name);
      const presence = old?.presence ?? 'maybe';
      const isSet = presence === 'maybe' ? this.#ask(`has ${name}`) : presence === 'always';
      const path = `${this.#path}[${JSON.stringify(name)}]`;
      this.#members.set(name, isSet ? new AnyValue(this.#context, path, old) : undefined);
    }
    return this.#members.get(name);
  }

  #ask(question: string): boolean {
    return this.#context.world.ask(`${this.#path} ${question}`);
  }
}

/** The API server makes a double of a bound and then a 64-bit integer, which the largest overflow. */
export function overflows({ at }: Limit): boolean {
  return Number(at) >= 2 ** 63;
}

/** The least integer that passes a limit, which the API server truncates for an integer. */
function wholeLimit({ at, isExcluded }: Limit): Limit {
  const whole = BigInt(typeof at === 'number' ? Math.trunc(at) : at);
  return { at: isExcluded ? whole + 1n : whole, isExcluded: false };
}

function kindsOf(type: TypeRef | undefined): readonly JsonKind[] {
  const kinds = type && ownKinds(type);
  if (!kinds) return jsonKinds;
  return type.constraints?.nullable ? [...kinds, 'null'] : kinds;
}

function ownKinds(type: TypeRef): readonly JsonKind[] | undefined {
  if (type.kind === 'union') return type.members.flatMap(kindsOf);
  if (type.kind === 'array') return ['array'];
  if (type.kind === 'map' || type.kind === 'named') return ['object'];
  if (type.kind !== 'primitive') return undefined;
  if (type.name === 'number') return ['integer', 'number'];
  const kind = jsonKinds.find((name) => name === type.name);
  return kind && [kind];
}
