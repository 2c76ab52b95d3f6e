import type { PropertySite, Spelling } from '../../languages/spelling.ts';
import { leavesOf } from '../../model/lookup.ts';
import type { Property } from '../../model/property.ts';
import { badgesOf } from '../../document/badges.ts';
import { element, serialize, spelledContent } from './html.ts';
import type { ReleaseContext } from '../../document/release-context.ts';

/** A type's rows stand on the page of each symbol that uses it, and on its own. */
const heads = {
  input: new WeakMap<Property, string>(),
  output: new WeakMap<Property, string>(),
  state: new WeakMap<Property, string>(),
};

/** A property's name, type and badges. */
export function rowHeadHtml(view: ReleaseContext, property: Property, site: PropertySite): string {
  const known = heads[site.state ? 'state' : site.side];
  let html = known.get(property);
  if (html === undefined) {
    const name = view.spell((spelling) => spelling.propertyName(property, site));
    html = serialize([
      element('code', { class: 'name' }, spelledContent(name)),
      ' ',
      element('code', { class: 'type' }, typeContent(view, property, site)),
      ' ',
      badgesOf(property, site, view.release.ecosystem).map(([tone, label]) =>
        element('span', { class: `badge ${tone}`.trim() }, label),
      ),
    ]);
    known.set(property, html);
  }
  return html;
}

function typeContent(view: ReleaseContext, property: Property, site: PropertySite) {
  const write = (spelling: Spelling) =>
    spelling.propertyType?.(property, site) ?? spelling.type(property.type, site);
  const leaves = leavesOf(property.type);
  const [href] = leaves.flatMap((leaf) => view.hrefOf(leaf) ?? []);
  if (href && leaves.length > 1) {
    const linked = (spelling: Spelling) =>
      write(spelling).map(({ text, ref }) => {
        const target = ref && view.hrefOf(ref);
        return target ? element('a', { href: target }, text) : text;
      });
    return spelledContent(view.spell(linked));
  }
  // One link around all spellings weighs far less than one inside each.
  const text = spelledContent(
    view.spell((spelling) =>
      write(spelling)
        .map((piece) => piece.text)
        .join(''),
    ),
  );
  return href ? element('a', { href }, text) : text;
}
