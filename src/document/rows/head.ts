import { ecosystemOf } from '../../ecosystems/index.ts';
import type { Ecosystem } from '../../ecosystems/ecosystem.ts';
import type { PropertySite, Spelling, TypeText } from '../../languages/spelling.ts';
import { leavesOf } from '../../model/lookup.ts';
import type { Property } from '../../model/property.ts';
import { shared } from '../../model/watch.ts';
import type { RowHead } from '../blocks.ts';
import type { ReleaseContext } from '../release-context.ts';
import type { Badge } from '../text.ts';
import { factsOf } from './facts.ts';

/** A property's name, type, badges and facts. */
export function headOf(context: ReleaseContext, property: Property, site: PropertySite): RowHead {
  const heads = context.rowHeads[site.state ? 'state' : site.side];
  return shared(context.release, heads, property, () => ({
    name: context.spell((spelling) => spelling.propertyName(property, site)),
    type: typeOf(context, property, site),
    badges: badgesOf(property, site, ecosystemOf(context.release)),
    facts: factsOf(context, property, site.side),
  }));
}

export function typeText(spelling: Spelling, property: Property, site: PropertySite): TypeText {
  return spelling.propertyType?.(property, site) ?? spelling.type(property.type, site);
}

/** Most rows have one of a few primitives. Only how `any` is written depends on its owner. */
function typeOf(context: ReleaseContext, property: Property, site: PropertySite): RowHead['type'] {
  const { type, block } = property;
  const spell = () => spellType(context, property, site);
  return type.kind === 'primitive' && type.name !== 'any' && !block
    ? shared(context.release, context.primitiveTypes, `${site.side} ${type.name}`, spell)
    : spell();
}

/** A type that names only one thing is one link as a whole. */
function spellType(
  context: ReleaseContext,
  property: Property,
  site: PropertySite,
): RowHead['type'] {
  const leaves = leavesOf(property.type);
  const [href] = leaves.flatMap((leaf) => context.hrefOf(leaf) ?? []);
  const pieces = (spelling: Spelling) => typeText(spelling, property, site);
  if (href && leaves.length > 1) {
    return context.spell((spelling) =>
      pieces(spelling).map(({ text, ref }) => ({ text, href: ref && context.hrefOf(ref) })),
    );
  }
  return context
    .spell((spelling) => pieces(spelling).reduce((whole, { text }) => whole + text, ''))
    .map(({ languages, value }) => ({ languages, value: [{ text: value, href }] }));
}

export function deprecationBadges({ deprecation }: { deprecation?: string }): Badge[] {
  return deprecation === undefined ? [] : [{ label: 'deprecated', tone: 'deprecated' }];
}

function badgesOf(
  property: Property,
  { side }: PropertySite,
  { words, pages }: Ecosystem,
): Badge[] {
  const isInput = side === 'input';
  const candidates: (Badge | false | undefined)[] = [
    isInput && property.required && { label: 'required', tone: 'required' },
    isInput && property.readOnly && { label: 'output only' },
    ...(isInput ? [] : pages.outputBadges(property)),
    isInput && property.computed && !property.readOnly && { label: 'computed if unset' },
    isInput && property.type.plain && { label: 'plain value, no Output' },
    property.variadic && { label: 'any number' },
    property.secret && { label: words.secret, tone: 'secret' },
    property.writeOnly && { label: 'write-only', tone: 'secret' },
    property.ephemeral && { label: 'ephemeral', tone: 'secret' },
    property.nullable === false && { label: 'not nullable' },
    isInput && property.immutable && { label: 'immutable' },
    isInput && property.replaceOnChange && { label: 'replaces on change' },
    isInput &&
      !property.replaceOnChange &&
      property.known?.stated?.replaceOnChange && { label: 'replaces on change (from the docs)' },
    ...deprecationBadges(property),
  ];
  return candidates.filter((badge) => typeof badge === 'object');
}
