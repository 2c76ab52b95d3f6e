/** The link that an earlier run left, for this site or another. An author's own is left alone. */
const earlierLink =
  /(?<=^|\n ?)\[Reference Page\]\((https?:\/\/[^\s()]+\/latest\/(?:(?:resources|functions|provider|modules|types(?:-\d+)?)\/[^\s()]*|#[^\s()]+))\)$/;

export function linkTo(url: string): string {
  return `[Reference Page](${url})`;
}

export function earlierUrl(description: string): string | undefined {
  const text = description.trimEnd();
  return earlierLink.exec(text.slice(text.lastIndexOf('\n') + 1).trimStart())?.[1];
}

/** A URL that no Markdown link or quoted YAML can end early. */
export function absoluteUrl(origin: string, href: string): string {
  return (
    origin + href.replace(/[()'*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
  );
}

/** What must follow a description for the next words to be a paragraph of their own. */
export function paragraphBreak(description: string): string {
  if (description === '') return '';
  const closers = [openFence(description), ...openShortcodes(description)].filter(Boolean);
  const newlines = description.endsWith('\n\n') ? 2 : Number(description.endsWith('\n'));
  if (closers.length === 0) return '\n'.repeat(2 - newlines);
  return `${newlines > 0 ? '' : '\n'}${closers.join('\n')}\n\n`;
}

function openFence(description: string): string | undefined {
  let open: string | undefined;
  for (const [, indent = '', marker = '', info = ''] of description.matchAll(
    /^([ \t]*)(`{3,}(?![^`\n]*`)|~{3,})(.*)$/gm,
  )) {
    if (open === undefined) open = indent + marker;
    else if (marker.startsWith(open.trimStart()) && info.trim() === '') open = undefined;
  }
  return open;
}

/** Innermost first. SDK generators keep nothing of these but one language's code. */
function openShortcodes(description: string): string[] {
  return ['example', 'examples'].flatMap((name) => {
    const tags = [...description.matchAll(new RegExp(`\\{\\{% *(/ *)?${name} *%\\}\\}`, 'g'))];
    const last = tags.at(-1);
    return last && last[1] === undefined ? `{{% /${name} %}}` : [];
  });
}

/**
 * Links add weight to pages and make an output differ from its input, so a second run can find the
 * same property under a qualified anchor or on another page of types. Its link then stays.
 */
export function leadsToSame(earlier: string, url: string): boolean {
  const subjectOf = (text: string) =>
    text.replace(/\/types(?:-\d+)?\/#/, '/#').replace(/:(?:outputs|state|listInputs)$/, '');
  return subjectOf(earlier) === subjectOf(url);
}
