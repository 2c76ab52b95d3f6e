/** The link that `provdoc annotate` leaves, for this site or another. An author's own is left alone. */
const earlierLink =
  /(?<=^|\n ?)\[Reference Page\]\((https?:\/\/[^\s()]+\/latest\/(?:(?:resources|functions|provider|modules|types(?:-\d+)?)\/[^\s()]*|#[^\s()]+))\)$/;

export function earlierUrl(description: string): string | undefined {
  const text = description.trimEnd();
  return earlierLink.exec(text.slice(text.lastIndexOf('\n') + 1).trimStart())?.[1];
}

/** A description without that link, which must not change where anything stands on the site. */
export function authoredText(description = ''): string {
  if (!description.includes('[Reference Page](')) return description.trimEnd();
  // A reader can add to a description after its link.
  const paragraphs = description.split('\n\n').filter((text) => !earlierLink.test(text.trim()));
  return paragraphs.join('\n\n').trimEnd();
}
