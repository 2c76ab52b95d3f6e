import { emptyObject, type Value } from '../tree.ts';
import { itemOf, referentsIn } from './references.ts';
import type { Call, Expression, Reference, Scope } from './references.ts';
import { HclFault, identifier, type Scanner } from './scanner.ts';

const number = /-?\d+(?:\.\d+)?(?:e[-+]?\d+)?/iy;
const operator = /[=!<>]=|&&|\|\||[-+*%<>]|\/(?!\*)/y;
const forKeyword = /for(?=\s+[\p{ID_Start}_])/uy;
const bareKey = new RegExp(`${identifier.source}(?=\\s*(?:=(?!=)|:(?!:)))`, 'uy');
const quotedText = /(?:[^"\\$%\n]+|\\.|\$\$\{|%%\{|[$%](?!\{))+/y;
const lineOfText = /(?:[^$%\n]+|\$\$\{|%%\{|[$%](?!\{))+\n?|\n/y;
const constants = new Map(Object.entries({ true: true, false: false, null: null }));
const shallowFunctions = new Set(['length', 'keys']);

/** Reads literals as values, and any other expression as a hole that knows what it refers to. */
export class Expressions {
  readonly #scanner: Scanner;
  readonly #onFault?: (fault: HclFault) => void;
  readonly #references: Reference[] = [];
  readonly #calls: Call[] = [];
  #scope: Scope = new Map();

  constructor(scanner: Scanner, onFault?: (fault: HclFault) => void) {
    this.#scanner = scanner;
    this.#onFault = onFault;
  }

  /** With no need to evaluate, the precedence of operators does not matter. */
  read(line = this.#scanner.line()): Value {
    const scanner = this.#scanner;
    return this.#orHole(line, () => {
      let value = this.#term(line);
      for (; scanner.take(operator); value = undefined) this.#term(line);
      if (!scanner.take('?')) return value;
      this.read();
      scanner.expect(':');
      this.read();
      return undefined;
    });
  }

  /** The rest of the text, as the inside of a string. */
  template(line: number): Value {
    return this.#orHole(line, () => this.#template(line, lineOfText, /$/y, true));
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

  #orHole(line: number, read: () => Value | undefined): Value {
    const [firstReference, firstCall] = [this.#references.length, this.#calls.length];
    const value = this.#scanner.nested(read);
    if (value && value.kind !== 'hole') return value;
    const references = this.#references.slice(firstReference);
    const { whole } = referentsIn(value) ?? {};
    const referents = { references, calls: this.#calls.slice(firstCall), whole };
    return { kind: 'hole', line, referents } as Expression;
  }

  /** An operand with its steps. Here and below, nothing stands for what only running would give. */
  #term(line: number): Value | undefined {
    const scanner = this.#scanner;
    let isPlain = true;
    while (scanner.take(/!|-(?!\d)/y)) isPlain = false;
    const value = this.#operand(line);
    const whole = referentsIn(value)?.whole;
    for (let step; (step = scanner.take(/\.(?!\.\.)|\[/y));) {
      if (!whole) isPlain = false;
      const name = step === '.' ? scanner.take(identifier) : undefined;
      whole?.steps.push(name);
      if (name) continue;
      if (step === '.') scanner.expect(/\d+|\*/y);
      else if (!scanner.take(/\*\s*\]/y)) {
        this.read();
        scanner.expect(']');
      }
    }
    return isPlain ? value : undefined;
  }

  #operand(line: number): Value | undefined {
    const scanner = this.#scanner;
    if (scanner.take('"')) return this.#template(line, quotedText, /"/y);
    const digits = scanner.takeHere(number);
    if (digits) return { kind: 'scalar', line, value: Number(digits) };
    if (scanner.takeHere('[')) return this.#loop(']') ? undefined : this.#list(line, ']');
    if (scanner.takeHere('{')) return this.#loop('}') ? undefined : this.#object(line);
    if (scanner.takeHere('(')) {
      const inner = this.read(line);
      scanner.expect(')');
      return inner;
    }
    if (!scanner.takeHere(/<<-?/y)) return this.#named(line);
    const end = new RegExp(`(?<=\\n)[ \\t]*${scanner.expect(identifier)}[ \\t\\r]*(?![^\\n])`, 'y');
    this.#template(line, lineOfText, end);
    return undefined;
  }

  /** A constant, a call or the start of a reference. */
  #named(line: number): Value | undefined {
    const scanner = this.#scanner;
    const ownLine = scanner.line();
    const name = scanner.expect(identifier) + (scanner.takeHere(/(?:::[\w-]+)+/y) ?? '');
    if (scanner.takeHere(/[ \t]*\(/y)) {
      const given = this.#list(ownLine, ')');
      const counted = shallowFunctions.has(name) && referentsIn(given.items[0])?.whole;
      if (counted) counted.isShallow = true;
      if (name.startsWith('provider::')) this.#calls.push({ name, given });
      return undefined;
    }
    const value = constants.get(name);
    if (value !== undefined) return { kind: 'scalar', line, value };
    const meant = this.#scope.get(name) ?? [name];
    const whole = { steps: meant.length > 0 ? [...meant] : [undefined], line: ownLine };
    this.#references.push(whole);
    const hole: Expression = {
      kind: 'hole',
      line,
      referents: { references: [whole], calls: [], whole },
    };
    return hole;
  }

  #list(line: number, end: string): Value & { kind: 'list' } {
    const scanner = this.#scanner;
    const items: Value[] = [];
    while (!scanner.take(end)) {
      items.push(this.read());
      if (scanner.take(',')) continue;
      // `list...` stands for any number of arguments.
      const isOpen = end === ')' && scanner.take('...') !== undefined;
      scanner.expect(end);
      if (isOpen) return { kind: 'list', line, items: items.slice(0, -1), isOpen };
      break;
    }
    return { kind: 'list', line, items };
  }

  #object(line: number): Value | undefined {
    const scanner = this.#scanner;
    const object = emptyObject(line);
    const computedKeys: Value[] = [];
    this.entries('}', () => {
      const keyLine = scanner.line();
      const key = scanner.take(bareKey) ?? this.read();
      scanner.expect(/[=:]/y);
      const value = this.read(keyLine);
      scanner.take(',');
      if (typeof key === 'string') object.fields.set(key, value);
      else if (key.kind === 'scalar') object.fields.set(String(key.value), value);
      else computedKeys.push(key);
    });
    return computedKeys.length > 0 ? undefined : object;
  }

  /** Reads `for … in … : … if …` up to `end`, if that is what follows. */
  #loop(end: string): boolean {
    const scanner = this.#scanner;
    if (!scanner.take(forKeyword)) return false;
    const outer = this.#enterLoop();
    scanner.expect(':');
    this.read();
    if (scanner.take('=>')) this.read();
    scanner.take('...');
    if (scanner.take(/if\b/y)) this.read();
    scanner.expect(end);
    this.#scope = outer;
    return true;
  }

  /** In `for key, item in list`, `item.name` reads `list[…].name`. Gives the scope to go back to. */
  #enterLoop(): Scope {
    const [scanner, outer] = [this.#scanner, this.#scope];
    const key = scanner.expect(identifier);
    const item = scanner.take(',') ? scanner.expect(identifier) : key;
    scanner.expect(/in\b/y);
    const list = referentsIn(this.read())?.whole;
    this.#scope = new Map(outer).set(key, []).set(item, list ? itemOf(list) : []);
    return outer;
  }

  /** `unwraps` takes a lone `${…}` for its expression. */
  #template(line: number, text: RegExp, end: RegExp, unwraps = false): Value | undefined {
    const scanner = this.#scanner;
    const parts: (Value | string | undefined)[] = [];
    const outerScopes: Scope[] = [];
    while (scanner.takeHere(end) === undefined) {
      const opening = scanner.takeHere(/[$%]\{~?/y);
      if (!opening) {
        parts.push(scanner.takeHere(text) ?? scanner.fail());
        continue;
      }
      const keyword = opening.startsWith('%') && scanner.expect(/(?:(?:end)?(?:if|for)|else)\b/y);
      if (keyword === 'if') this.read();
      else if (keyword === 'for') outerScopes.push(this.#enterLoop());
      else if (keyword === 'endfor') this.#scope = outerScopes.pop() ?? scanner.fail();
      parts.push(keyword ? undefined : this.read());
      scanner.expect(/~?\}/y);
    }
    if (parts.every((part) => typeof part === 'string'))
      return { kind: 'scalar', line, value: unescaped(parts.join('')) };
    return unwraps && parts.length === 1 && typeof parts[0] === 'object' ? parts[0] : undefined;
  }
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
