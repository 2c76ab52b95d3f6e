import { ensure } from '../../model/maps.ts';
import { compareNames } from '../../model/order.ts';
import type { Mention } from '../../values/mention.ts';
import type { Change, Use } from '../change.ts';
import type { Encounter } from './walk.ts';

interface Entry {
  advice?: string;
  uses: Map<string, Use>;
  /** The lines that need no edit. */
  noted: Map<string, Use>;
  /** A state repeats a resource's inputs among its outputs. */
  setIn: Set<string>;
}

/** The lines that each change touches. */
export class Ledger {
  readonly #entries = new Map<Change, Entry>();

  add(
    { change, touch, line }: Encounter,
    mention: Mention,
    advice: () => string | undefined,
  ): void {
    if (touch === 'no') return;
    const { file, role, object } = mention;
    const { uses, noted, setIn } = ensure(this.#entries, change, () => ({
      advice: advice(),
      uses: new Map<string, Use>(),
      noted: new Map<string, Use>(),
      setIn: new Set<string>(),
    }));
    if (mention.form === 'state' && role !== 'holds') setIn.add(`${mention.line} ${file}`);
    if (role === 'holds' && setIn.has(`${mention.line} ${file}`)) return;
    const [key, use] = [`${line} ${file}`, { file, line, ...(object && { object }) }];
    if (touch === 'note') noted.set(key, use);
    else if (touch === 'yes') uses.set(key, use);
    else if (!uses.has(key)) uses.set(key, { ...use, may: true });
  }

  /** Once for the lines that it breaks, and once for those that only need to know of it. */
  withUses(change: Change): Change[] {
    const entry = this.#entries.get(change);
    if (!entry) return [];
    const { advice, uses, noted } = entry;
    const isMild = change.severity === 'breaking' && !change.was;
    const note: Change = isMild ? { ...change, severity: 'compatible' } : change;
    return [[change, uses] as const, [note, noted] as const]
      .filter(([, lines]) => lines.size > 0)
      .map(([it, lines]) => ({
        ...it,
        uses: [...lines.values()].sort((a, b) => compareNames(a.file, b.file) || a.line - b.line),
        ...(advice && { advice }),
      }));
  }
}
