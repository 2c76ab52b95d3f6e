/** The link that `provdoc annotate` leaves, for this site or another. An author's own is left alone. */
const earlierLink =
  /(?<=^|\n ?)\[Reference Page\]\((https?:\/\/[^\s()]+\/latest\/(?:(?:resources|functions|provider|modules|types(?:-\d+)?)\/[^\s()]*|#[^\s()]+))\)$/;

export function earlierUrl(description: string): string | undefined {
  const text = description.trimEnd();
  return earlierLink.exec(text.slice(text.lastIndexOf('\n') + 1).trimStart())?.[1];
}

/** A description without that link, which must not change where anything stands on the site. */
export function authoredText(description = ''): string {
  const text = description.trimEnd();
  const isAnnotated = text.endsWith(')') && earlierUrl(text) !== undefined;
  return isAnnotated ? text.slice(0, text.lastIndexOf('\n') + 1).trimEnd() : text;
}
