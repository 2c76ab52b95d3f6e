import { type Change, namesOfPlace, placeOf, type Subject } from '../../diff/change.ts';
import type { Spelling } from '../../languages/spelling.ts';
import { isAnonymous, isSymbol } from '../../model/lookup.ts';
import type { ReleaseContext } from '../release-context.ts';
import { type Words, wordsIn } from '../text.ts';
import { findOwner, type Found, locate, type Owner } from './locate.ts';

/** One of the two things compared: a release, or an API version within one. */
export interface ComparedSide {
  context: ReleaseContext;
  /** This side's tokens, by the other side's, where the changes do not say. */
  tokens?: Map<string, string>;
}

export const sideNames = ['before', 'after'] as const;

export type SideName = (typeof sideNames)[number];

/** Spells changes, and finds them in the two references. */
export class ChangeContext {
  readonly before: ComparedSide;
  readonly after: ComparedSide;

  constructor(before: ComparedSide, after: ComparedSide) {
    this.before = before;
    this.after = after;
  }

  /** Absent where the side does not have the thing that changed. */
  locate(change: Change, side: SideName): Found | undefined {
    const isSucceeded = change.kind === 'api-version-removed' && change.successor !== undefined;
    if (change.kind.endsWith(side === 'before' ? '-added' : '-removed') && !isSucceeded)
      return undefined;
    const owner = this.ownerOf(change, side);
    const found = owner && locate(this[side].context, owner, change);
    return found?.isExact ? found : undefined;
  }

  ownerOf({ subject, symbol, successor }: Change, side: SideName): Owner | undefined {
    return this.#ownerOf(subject, (side === 'after' && successor) || symbol, side);
  }

  /** In the newer side if that has the thing that changed. */
  locateLast(change: Change): Found | undefined {
    return this.locate(change, 'after') ?? this.locate(change, 'before');
  }

  /** A symbol's or type's name and page, in the newer side if that has it. */
  describeSubject(subject: Subject, token: string): { name: Words; href?: string } {
    for (const side of sideNames.toReversed()) {
      const { context } = this[side];
      const owner = this.#ownerOf(subject, token, side);
      if (owner === 'configuration') {
        return { name: context.info.title, href: context.routes.href('') };
      }
      const article =
        subject.kind === 'guide' && context.release.articles?.find(({ name }) => name === token);
      if (article) return { name: subject.name, href: context.routes.href(article) };
      if (!owner) continue;
      const name = this.spell(context, (spelling) => context.nameIn(spelling, owner));
      return { name, href: context.href(owner) };
    }
    return { name: subject.name };
  }

  /** The path below the subject, or nothing for a change of the subject itself. */
  pathOf(change: Change): Words | undefined {
    if (namesOfPlace(change).length === 0) return undefined;
    const found = this.locateLast(change);
    return found ? this.#spellPath(found) : placeOf(change);
  }

  /** A dotted path of wire names below a symbol of the newer side. */
  pathBelow(kind: Subject['kind'], token: string, path: string): Words {
    const { context } = this.after;
    const owner = findOwner(context, kind, token);
    const found = owner && locate(context, owner, { steps: path.split('.') });
    return found?.isExact ? this.#spellPath(found) : path;
  }

  #spellPath(found: Found): Words {
    return this.spell(found.context, (spelling) =>
      [
        ...(found.method ? [`${spelling.methodName(found.method)}()`] : []),
        ...found.steps.map(({ property, site }) => spelling.propertyName(property, site)),
      ].join('.'),
    );
  }

  /** Spells for the page's languages, although the older release may be for another tool. */
  spell(context: ReleaseContext, write: (spelling: Spelling) => string): Words {
    const spelled = context.spell(write);
    const { languages } = this.after.context;
    return languages.every((language) => context.languages.includes(language))
      ? spelled
      : wordsIn(spelled);
  }

  #ownerOf(subject: Subject, token: string, side: SideName): Owner | undefined {
    const { context, tokens } = this[side];
    const former = side === 'before' ? subject.formerToken : undefined;
    const owner = findOwner(context, subject.kind, former ?? tokens?.get(token) ?? token);
    const hasNoPage = typeof owner === 'object' && !isSymbol(owner) && isAnonymous(owner);
    return hasNoPage ? undefined : owner;
  }
}
