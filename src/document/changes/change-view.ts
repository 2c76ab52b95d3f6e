import type { Change, Subject } from '../../diff/change.ts';
import type { Spelling } from '../../languages/spelling.ts';
import { isAnonymous } from '../../model/lookup.ts';
import type { ComparisonRoutes } from '../../routes/comparison-routes.ts';
import type { ReleaseContext, Spelled } from '../release-context.ts';
import { findOwner, isSymbol, locate, type Owner, type Place, ReferenceLinks } from './locate.ts';

/** One of the two things compared: a release, or an API version within one. */
export interface ComparedSide {
  view: ReleaseContext;
  label: string;
  /** This side's tokens, by the other side's, where the changes do not say. */
  tokens?: Map<string, string>;
}

const sideNames = ['before', 'after'] as const;

type SideName = (typeof sideNames)[number];

/** Spells changes, and finds them in the two references. */
export class ChangeView {
  readonly routes: ComparisonRoutes;
  readonly before: ComparedSide;
  readonly after: ComparedSide;
  readonly #links = { before: new ReferenceLinks(), after: new ReferenceLinks() };

  constructor(routes: ComparisonRoutes, before: ComparedSide, after: ComparedSide) {
    this.routes = routes;
    this.before = before;
    this.after = after;
  }

  /** Absent where the side does not have the thing that changed. */
  placeOf(change: Change, side: SideName): Place | undefined {
    if (change.kind.endsWith(side === 'before' ? '-added' : '-removed')) return undefined;
    const owner = this.#ownerOf(change.subject, change.symbol, side);
    const place = owner && locate(this[side].view, owner, change);
    return place?.isExact ? place : undefined;
  }

  linksOf(change: Change): { side: SideName; label: string; href: string }[] {
    return sideNames.flatMap((side) => {
      const place = this.placeOf(change, side);
      return place ? { side, label: this[side].label, href: this.#links[side].hrefOf(place) } : [];
    });
  }

  /** A symbol's or type's name and page, in the newer side if that has it. */
  describeSubject(subject: Subject, token: string): { name: Spelled; href?: string } {
    for (const side of sideNames.toReversed()) {
      const { view } = this[side];
      const owner = this.#ownerOf(subject, token, side);
      if (owner === 'configuration') {
        return { name: view.same(view.subject.title), href: view.routes.href('') };
      }
      if (!owner) continue;
      const name = this.spell(view, (spelling) =>
        isSymbol(owner)
          ? spelling.symbolName(owner)
          : spelling.typeName(owner, view.sidesOf(owner)[0]),
      );
      return { name, href: view.routes.href(owner) };
    }
    return { name: this.after.view.same(subject.name) };
  }

  /** The path below the subject, or nothing for a change of the subject itself. */
  pathOf(change: Change): Spelled | undefined {
    const method = change.method === undefined ? [] : [`${change.method}()`];
    if (method.length + change.steps.length === 0) return undefined;
    const place = this.placeOf(change, 'after') ?? this.placeOf(change, 'before');
    return place
      ? this.#spellPath(place)
      : this.after.view.same([...method, ...change.steps].join('.'));
  }

  /** A dotted path of wire names below a symbol of the newer side. */
  pathBelow(kind: Subject['kind'], token: string, path: string): Spelled {
    const { view } = this.after;
    const owner = findOwner(view, kind, token);
    const place = owner && locate(view, owner, { steps: path.split('.') });
    return place?.isExact ? this.#spellPath(place) : view.same(path);
  }

  #spellPath(place: Place): Spelled {
    return this.spell(place.view, (spelling) =>
      [
        ...(place.method ? [`${spelling.methodName(place.method)}()`] : []),
        ...place.steps.map(({ property, site }) => spelling.propertyName(property, site)),
      ].join('.'),
    );
  }

  /** Spells for the page's languages, although the older release may be for another tool. */
  spell(view: ReleaseContext, write: (spelling: Spelling) => string): Spelled {
    const spelled = view.spell(write);
    const { languages } = this.after.view;
    return languages.every((language) => view.languages.includes(language))
      ? spelled
      : this.after.view.same(spelled[0]?.value ?? '');
  }

  #ownerOf(subject: Subject, token: string, side: SideName): Owner | undefined {
    const { view, tokens } = this[side];
    const former = side === 'before' ? subject.formerToken : undefined;
    const owner = findOwner(view, subject.kind, former ?? tokens?.get(token) ?? token);
    const hasNoPage = typeof owner === 'object' && !isSymbol(owner) && isAnonymous(owner);
    return hasNoPage ? undefined : owner;
  }
}
