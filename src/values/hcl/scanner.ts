import { lineFinder } from '../lines.ts';
import { maxNesting } from '../tree.ts';

export class HclFault extends Error {
  readonly line: number;

  constructor(line: number) {
    super('This is not valid HCL.');
    this.line = line;
  }
}

export const identifier = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const gap = /(?:\s+|(?:#|\/\/).*|\/\*[^]*?\*\/)*/y;

/** A place in HCL text. Patterns must be sticky. A line end counts as a space. */
export class Scanner {
  readonly #text: string;
  readonly #lineAt: (offset: number) => number;
  #offset = 0;
  #depth = 0;
  /** Most tokens are tried where another has just been, so the gap before them is behind. */
  #gapEnd = -1;
  #gapStart = 0;

  constructor(text: string, lineAt = lineFinder(text)) {
    this.#text = text;
    this.#lineAt = lineAt;
  }

  /** The line of the next token. */
  line(): number {
    this.#skipGaps();
    return this.lineHere();
  }

  /** Where the next token starts. */
  offset(): number {
    this.#skipGaps();
    return this.#offset;
  }

  lineHere(): number {
    return this.#lineAt(this.#offset);
  }

  isAtEnd(): boolean {
    return this.#offset >= this.#text.length;
  }

  /** Takes what stands right here. In a string, spaces and comments are text. */
  takeHere(token: RegExp | string): string | undefined {
    const start = this.#offset;
    if (typeof token === 'string') {
      if (!this.#text.startsWith(token, start)) return undefined;
      this.#offset += token.length;
      return token;
    }
    token.lastIndex = start;
    if (!token.test(this.#text)) return undefined;
    this.#offset = token.lastIndex;
    return this.#text.slice(start, this.#offset);
  }

  take(token: RegExp | string): string | undefined {
    this.#skipGaps();
    return this.takeHere(token);
  }

  expect(token: RegExp | string): string {
    return this.take(token) ?? this.fail();
  }

  fail(line = this.lineHere()): never {
    throw new HclFault(line);
  }

  /** Keeps deep nesting from filling the stack. */
  nested<Result>(read: () => Result): Result {
    try {
      return ++this.#depth > maxNesting ? this.fail() : read();
    } finally {
      this.#depth--;
    }
  }

  /** What `read` gives, and the text that it took. */
  recorded<Result>(read: () => Result): [Result, string] {
    this.#skipGaps();
    const [start, result] = [this.#offset, read()];
    const end = this.#offset === this.#gapEnd ? this.#gapStart : this.#offset;
    return [result, this.#text.slice(start, end)];
  }

  #skipGaps(): void {
    if (this.#offset === this.#gapEnd) return;
    this.#gapStart = this.#offset;
    this.takeHere(gap);
    this.#gapEnd = this.#offset;
  }
}
