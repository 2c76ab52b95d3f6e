import { Claims, toSegment } from './names.ts';

/** Gives each guide of one folder its address below `root`. */
export function placeGuides<Guide extends { name: string }>(guides: Guide[], root: string) {
  const paths = Claims.ofPaths();
  return guides.map((guide) => {
    const path = paths.claim((guide.name || 'overview').split('/').map(toSegment).join('/'));
    return { ...guide, href: `${root}${path}/` };
  });
}
