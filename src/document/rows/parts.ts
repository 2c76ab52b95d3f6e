import { groupBy } from '../../model/maps.ts';
import type { Property } from '../../model/property.ts';
import type { EnumMember } from '../../model/types.ts';
import type { Block } from '../blocks.ts';
import { note } from '../compose.ts';
import type { PageContext } from '../page-context.ts';

type Member = Property | EnumMember;

/** Links to the other parts of the page that hold some of a list. Browser scripts follow them. */
export function otherParts(page: PageContext, members: Member[]): Block[] {
  const { routes } = page.context;
  const elsewhere = members.filter((member) => !page.holds(member));
  const parts = groupBy(elsewhere, (member) => routes.partWith(page.whole, member));
  const links = [...parts].map(([part, held]) => {
    const ends = [...held.slice(0, 1), ...held.slice(1).slice(-1)];
    const names = ends.map((member) => ('type' in member ? member.name : String(member.value)));
    return { text: names.join(' to '), href: routes.pageHref(part) };
  });
  if (links.length === 0) return [];
  const listed = links.flatMap((link, at) => (at > 0 ? [', ', link] : [link]));
  return [note('parts', 'This list is too long for one page. See also ', ...listed, '.')];
}
