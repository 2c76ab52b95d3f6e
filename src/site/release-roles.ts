/** `current` is the latest release, at both of its addresses. */
export type ReleaseRole = 'current' | 'superseded';

/**
 * Which release is the latest changes later, so a page is rendered for both roles, with comments
 * around what belongs to one. They hold the release's placeholder root, which no schema can forge.
 */
export function roleMarks(root: string, role: ReleaseRole): [open: string, close: string] {
  return [`<!--${role} ${root}-->`, `<!--/${role} ${root}-->`];
}

export function keepRole(html: string, root: string, role: ReleaseRole): string {
  const [otherOpen, otherClose] = roleMarks(root, role === 'current' ? 'superseded' : 'current');
  const [first = '', ...rest] = html.split(otherOpen);
  const kept = [
    first,
    ...rest.map((part) => part.slice(part.indexOf(otherClose) + otherClose.length)),
  ];
  return roleMarks(root, role).reduce((text, mark) => text.replaceAll(mark, ''), kept.join(''));
}

/** Stands for this page in the latest release, or for the overview if the page is gone there. */
export function latestPagePlaceholder(root: string): string {
  return `${root}@latest`;
}

/** Stands for the comparison of this release with the latest. */
export function upgradePlaceholder(root: string): string {
  return `${root}@upgrade`;
}
