import type { Property } from '../model/property.ts';
import type { EnumMember } from '../model/types.ts';
import { Room, treeBudget, type Weight } from './page-weight.ts';

/** Divides a page's top rows among the page itself, which is part 0, and those that continue it. */
export class PageParts {
  readonly #parts = new Map<Property | EnumMember, number>();
  readonly count: number;

  /** The members of one row stay together. */
  constructor(rows: { members: (Property | EnumMember)[]; weight: Weight }[]) {
    let part = 0;
    let room: Room | undefined;
    for (const { members, weight } of rows) {
      if (!room?.take(weight)) {
        if (room) part++;
        room = new Room(treeBudget, weight);
      }
      if (part > 0) for (const member of members) this.#parts.set(member, part);
    }
    this.count = part + 1;
  }

  of(member: Property | EnumMember): number {
    return this.#parts.get(member) ?? 0;
  }
}
