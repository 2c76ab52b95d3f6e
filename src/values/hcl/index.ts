import { emptyObject, fieldOf, fieldsOf, holeAt, type ObjectValue, type Value } from '../tree.ts';
import { Expressions, type Notes } from './expressions.ts';
import { identifier, Scanner, type HclFault } from './scanner.ts';

const label = new RegExp(`"(?:[^"\\\\\\n]|\\\\.)*"|${identifier.source}`, 'uy');

/**
 * A file in the shape of Terraform's JSON: blocks make a list, and each label an object. It throws
 * an `HclFault`, unless `onFault` takes each fault. Then it gives what it understood.
 */
export function readHcl(
  text: string,
  onFault?: (fault: HclFault) => void,
  notes: Notes = {},
): Value {
  const scanner = new Scanner(text);
  const expressions = new Expressions(scanner, onFault, notes);

  function body(line: number, end: RegExp | string): Value {
    const object = emptyObject(line);
    expressions.entries(end, () => readEntry(object));
    return object;
  }

  function readEntry({ fields }: ObjectValue): void {
    const [line, start] = [scanner.line(), scanner.offset()];
    const name = scanner.expect(identifier);
    if (scanner.take('=')) {
      // It is known to be set, even if its value has a fault.
      fields.set(name, holeAt(line));
      fields.set(name, keyedAt(start, expressions.read(line)));
      return;
    }
    const [block, earlier] = [keyedAt(start, labelled(line)), fields.get(name)];
    if (earlier?.kind === 'list') earlier.items.push(block);
    else fields.set(name, { kind: 'list', line, items: [block], isBlocks: true });
  }

  function labelled(line: number): Value {
    if (scanner.take('{')) return scanner.nested(() => body(line, '}'));
    if (scanner.line() !== line) scanner.fail(line);
    const start = scanner.offset();
    const name = scanner.expect(label).replace(/^"|"$/g, '');
    const inner = scanner.nested(() => labelled(line));
    return { kind: 'object', line, fields: new Map([[name, keyedAt(start, inner)]]) };
  }

  function keyedAt(start: number, value: Value): Value {
    notes.keyStarts?.set(value, start);
    return value;
  }

  return body(1, /$/y);
}

/** A string of Terraform's JSON, where each is a template. It throws an `HclFault`. */
export function readTemplate(text: string, line: number): Value {
  return new Expressions(new Scanner(text, () => line)).template(line);
}

export interface Block {
  labels: string[];
  body: Value;
}

/** The blocks of one type in a body. JSON may have a list at any level. */
export function blocksOf(holder: Value, type: string, labelCount: number): Block[] {
  const descend = (value: Value | undefined, labels: string[]): Block[] => {
    if (value?.kind === 'list') return value.items.flatMap((item) => descend(item, labels));
    if (value?.kind !== 'object') return [];
    if (labels.length === labelCount) return [{ labels, body: value }];
    return fieldsOf(value).flatMap(([label, inner]) => descend(inner, [...labels, label]));
  };
  return descend(fieldOf(holder, type), []);
}
