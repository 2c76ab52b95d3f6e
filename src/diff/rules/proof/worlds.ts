import type { Limit } from '../../../model/conditions.ts';
import { append } from '../../../model/maps.ts';

/** A claim with more cases than this, those of the claims inside it included, counts as unproved. */
const maxWorlds = 20_000;

/** One way to answer the questions that a claim asks. A question always gets the same answer. */
export class World {
  readonly #trail: Fork[];
  readonly #answers = new Map<string, number>();
  readonly #limits = new Map<string, [Limit, boolean][]>();
  readonly #budget: Budget;

  constructor(trail: Fork[], budget: Budget) {
    this.#trail = trail;
    this.#budget = budget;
  }

  /** Proves a claim that this one needs, at this one's cost. */
  proves(claim: (world: World) => boolean): boolean {
    return inEveryWorld(claim, this.#budget);
  }

  pick<Option>(question: string, options: readonly Option[]): Option {
    let taken = this.#answers.get(question);
    if (taken === undefined) {
      taken = (this.#trail[this.#answers.size] ??= { taken: 0, count: options.length }).taken;
      this.#answers.set(question, taken);
    }
    return options[taken] as Option;
  }

  ask(question: string): boolean {
    return this.pick(question, [false, true]);
  }

  /** Whether an amount passes a minimum. One that passes a high one passes the lower ones too. */
  reaches(amount: string, limit: Limit): boolean {
    const settled = this.#limits
      .get(amount)
      ?.find(([other, answer]) => (answer ? !isAbove(limit, other) : !isAbove(other, limit)));
    if (settled) return settled[1];
    const answer = this.ask(`${amount} ${limit.isExcluded ? '>' : '>='} ${limit.at}`);
    append(this.#limits, amount, [limit, answer]);
    return answer;
  }
}

interface Budget {
  worlds: number;
}

interface Fork {
  taken: number;
  count: number;
}

function isAbove(left: Limit, right: Limit): boolean {
  return left.at > right.at || (left.at >= right.at && left.isExcluded && !right.isExcluded);
}

/**
 * Tries a claim under every combination of answers. Some combinations may fit no real value, which
 * can spoil a proof but never make a wrong one.
 */
export function inEveryWorld(
  claim: (world: World) => boolean,
  budget: Budget = { worlds: maxWorlds },
): boolean {
  const trail: Fork[] = [];
  while (budget.worlds-- > 0) {
    if (!claim(new World(trail, budget)) || budget.worlds < 0) return false;
    const open = trail.findLastIndex(({ taken, count }) => taken + 1 < count);
    const fork = trail[open];
    if (!fork) return true;
    fork.taken++;
    trail.length = open + 1;
  }
  return false;
}
