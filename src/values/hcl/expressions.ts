import { emptyObject, holeAt, type KeyStarts, maxNesting, type Value } from '../tree.ts';
import { expression, interpolated, type Loop, type Step } from './formula.ts';
import { HclFault, identifier, type Scanner } from './scanner.ts';

const number = /-?\d+(?:\.\d+)?(?:e[-+]?\d+)?/iy;
const operator = /[=!<>]=|&&|\|\||[-+*%<>]|\/(?!\*)/y;
const forKeyword = /for(?=\s+[\p{ID_Start}_])/uy;
const bareKey = new RegExp(`${identifier.source}(?=\\s*(?:=(?!=)|:(?!:)))`, 'uy');
const quotedText = /(?:[^"\\$%\n]+|\\.|\$\$\{|%%\{|[$%](?!\{))+/y;
const lineOfText = /(?:[^$%\n]+|\$\$\{|%%\{|[$%](?!\{))+\n?|\n/y;
const constants = new Map(Object.entries({ true: true, false: false, null: null }));

/** What a caller wants noted of how the values are written. */
export interface Notes {
  /** Each expression as it is written. */
  texts?: Map<Value, string>;
  keyStarts?: KeyStarts;
}

/** Reads literals as values, and any other expression as a hole that knows its formula. */
export class Expressions {
  readonly #scanner: Scanner;
  readonly #onFault?: (fault: HclFault) => void;
  readonly #texts?: Map<Value, string>;
  readonly #keyStarts?: KeyStarts;

  constructor(scanner: Scanner, onFault?: (fault: HclFault) => void, notes: Notes = {}) {
    this.#texts = notes.texts;
    this.#keyStarts = notes.keyStarts;
    this.#scanner = scanner;
    this.#onFault = onFault;
  }

  read(line = this.#scanner.line()): Value {
    if (!this.#texts) return this.#expression(line);
    const [value, text] = this.#scanner.recorded(() => this.#expression(line));
    this.#texts.set(value, text);
    return value;
  }

  /** With no need to evaluate, the precedence of operators does not matter. */
  #expression(line: number): Value {
    const scanner = this.#scanner;
    return scanner.nested(() => {
      const operands = [this.#term(line)];
      while (scanner.take(operator)) operands.push(this.#term(line));
      const [only] = operands;
      const value = only && operands.length === 1 ? only : computed(line, operands);
      if (!scanner.take('?')) return value;
      const options = [this.read()];
      scanner.expect(':');
      return expression(line, { op: 'either', test: value, options: [...options, this.read()] });
    });
  }

  /** The rest of the text, as the inside of a string. */
  template(line: number): Value {
    return this.#template(line, lineOfText, /$/y, true);
  }

  /** Reads entries up to `end`. If faults are tolerated, each costs the rest of its line. */
  entries(end: RegExp | string, readEntry: () => void): void {
    const scanner = this.#scanner;
    while (scanner.take(end) === undefined) {
      if (scanner.isAtEnd() && this.#onFault) return this.#onFault(new HclFault(scanner.line()));
      try {
        readEntry();
      } catch (error) {
        if (!(error instanceof HclFault) || !this.#onFault) throw error;
        this.#onFault(error);
        if (scanner.line() === error.line) scanner.takeHere(/[^][^\n}]*/y);
      }
    }
  }

  /** An operand with its steps. */
  #term(line: number): Value {
    let isNegated = false;
    while (this.#scanner.take(/!|-(?!\d)/y)) isNegated = true;
    const of = this.#operand(line);
    const steps = this.#steps(/\.(?!\.\.)|\[/y);
    const value = steps.length > 0 ? expression(line, { op: 'steps', of, steps }) : of;
    return isNegated ? computed(line, [value]) : value;
  }

  /** `[*]` takes all later steps in each item, and `.*` only those with a dot. */
  #steps(opening: RegExp): Step[] {
    const scanner = this.#scanner;
    const steps: Step[] = [];
    const splat = (inner: RegExp) => ({ each: scanner.nested(() => this.#steps(inner)) });
    for (let mark; (mark = scanner.take(opening));) {
      if (mark === '[' && scanner.take(/\*\s*\]/y)) steps.push(splat(opening));
      else if (mark === '[') {
        steps.push({ key: this.read() });
        scanner.expect(']');
      } else if (scanner.take('*')) steps.push(splat(/\.(?!\.\.)/y));
      else if (scanner.take(/\d+/y)) steps.push({ key: holeAt(scanner.line()) });
      else steps.push(scanner.expect(identifier));
    }
    return steps;
  }

  #operand(line: number): Value {
    const scanner = this.#scanner;
    if (scanner.take('"')) return this.#template(line, quotedText, /"/y);
    const digits = scanner.takeHere(number);
    if (digits) return { kind: 'scalar', line, value: Number(digits) };
    if (scanner.takeHere('[')) return this.#loop(line, ']') ?? this.#list(line, ']');
    if (scanner.takeHere('{')) return this.#loop(line, '}') ?? this.#object(line);
    if (scanner.takeHere('(')) {
      const inner = this.read(line);
      scanner.expect(')');
      return inner;
    }
    if (!scanner.takeHere(/<<-?/y)) return this.#named(line);
    const end = new RegExp(`(?<=\\n)[ \\t]*${scanner.expect(identifier)}[ \\t\\r]*(?![^\\n])`, 'y');
    const draft: string[] = [];
    const operands = [this.#template(line, lineOfText, end, false, draft)];
    return expression(line, { op: 'compute', operands, heredoc: draft.join('') });
  }

  /** A constant, a call or the start of a reference. */
  #named(line: number): Value {
    const scanner = this.#scanner;
    const ownLine = scanner.line();
    const name = scanner.expect(identifier) + (scanner.takeHere(/(?:::[\w-]+)+/y) ?? '');
    if (scanner.takeHere(/[ \t]*\(/y))
      return expression(line, { op: 'call', name, given: this.#list(ownLine, ')') });
    const value = constants.get(name);
    if (value !== undefined) return { kind: 'scalar', line, value };
    return expression(line, { op: 'name', name, line: ownLine });
  }

  #list(line: number, end: string): Value {
    const scanner = this.#scanner;
    const items: Value[] = [];
    while (!scanner.take(end)) {
      items.push(this.read());
      if (scanner.take(',')) continue;
      // The last item of `f(list...)` stands for any number of arguments.
      const isOpen = end === ')' && scanner.take('...') !== undefined;
      scanner.expect(end);
      if (isOpen) return { kind: 'list', line, items, isOpen };
      break;
    }
    return { kind: 'list', line, items };
  }

  #object(line: number): Value {
    const scanner = this.#scanner;
    const object = emptyObject(line);
    const keys: Value[] = [];
    const values: Value[] = [];
    this.entries('}', () => {
      const [keyLine, start] = [scanner.line(), scanner.offset()];
      const key = scanner.take(bareKey) ?? this.read();
      scanner.expect(/[=:]/y);
      const value = this.read(keyLine);
      this.#keyStarts?.set(value, start);
      scanner.take(',');
      if (typeof key === 'string') object.fields.set(key, value);
      else if (key.kind === 'scalar') object.fields.set(String(key.value), value);
      else {
        keys.push(key);
        values.push(value);
      }
    });
    return keys.length > 0
      ? expression(line, { op: 'map', keys, values: [...values, ...object.fields.values()] })
      : object;
  }

  /** Reads `for … in … : … if …` up to `end`, if that is what follows. */
  #loop(line: number, end: string): Value | undefined {
    const scanner = this.#scanner;
    if (!scanner.take(forKeyword)) return undefined;
    const loop = this.#loopHead();
    scanner.expect(':');
    loop.result = this.read();
    if (scanner.take('=>')) {
      loop.operands.push(loop.result);
      loop.result = this.read();
    }
    loop.isGrouped = scanner.take('...') !== undefined;
    if (scanner.take(/if\b/y)) loop.operands.push(this.read());
    scanner.expect(end);
    return expression(line, loop);
  }

  #loopHead(): Loop {
    const scanner = this.#scanner;
    const key = scanner.expect(identifier);
    const item = scanner.take(',') ? scanner.expect(identifier) : key;
    scanner.expect(/in\b/y);
    return { op: 'loop', key, item, list: this.read(), operands: [] };
  }

  /** `unwraps` takes a lone `${…}` for its expression. `draft` takes the text, line for line. */
  #template(line: number, text: RegExp, end: RegExp, unwraps = false, draft?: string[]): Value {
    const scanner = this.#scanner;
    const operands: Value[] = [];
    const loops: Loop[] = [];
    let [literal, hasDirective, owedLines] = ['', false, 0];
    while (scanner.takeHere(end) === undefined) {
      const opening = scanner.takeHere(/[$%]\{~?/y);
      if (!opening) {
        const piece = scanner.takeHere(text) ?? scanner.fail();
        literal += piece;
        draft?.push(piece.replace(/([$%])\1\{/g, '$1{'));
        if (piece.endsWith('\n')) {
          draft?.push('\n'.repeat(owedLines));
          owedLines = 0;
        }
        continue;
      }
      const firstLine = scanner.lineHere();
      const keyword = opening.startsWith('%') && scanner.expect(/(?:(?:end)?(?:if|for)|else)\b/y);
      const parts = loops.at(-1)?.operands ?? operands;
      if (keyword) hasDirective = true;
      if (!keyword || keyword === 'if') parts.push(this.read());
      else if (keyword === 'for') {
        const loop = this.#loopHead();
        parts.push(expression(line, loop));
        if (loops.push(loop) > maxNesting) scanner.fail();
      } else if (keyword === 'endfor' && !loops.pop()) scanner.fail();
      scanner.expect(/~?\}/y);
      owedLines += scanner.lineHere() - firstLine;
      if (!keyword) draft?.push(interpolated);
    }
    const [first] = operands;
    if (!first) return { kind: 'scalar', line, value: unescaped(literal) };
    const isLone = unwraps && operands.length === 1 && !literal && !hasDirective;
    return isLone ? first : computed(line, operands);
  }
}

function computed(line: number, operands: Value[]): Value {
  return expression(line, { op: 'compute', operands });
}

const escapes: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

function unescaped(text: string): string {
  return text.replace(
    /\\(?:u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[nrt"\\])|\$\$\{|%%\{/g,
    (it) =>
      it.length > 3
        ? String.fromCodePoint(Number.parseInt(it.slice(2), 16))
        : (escapes[it.slice(1)] ?? it.slice(1)),
  );
}
