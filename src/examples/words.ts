/** The lower-case ASCII words of a name in any casing: `podCIDRs` has `pod` and `cidrs`. */
export function wordsOf(name: string): string[] {
  return name
    .replace(/IPv(?=\d)/g, 'Ipv')
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z](?!s(?![a-z]))[a-z])/g, ' ')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);
}

/** A name as the tables of values match it: its words, the last in the singular. */
export function phraseOf(name: string): string {
  return wordsOf(name)
    .join(' ')
    .replace(/(?<=\w\w)ies$/, 'y')
    .replace(/(?<=ss|x|ch|lias|tatus)es$/, '')
    .replace(/(?<=\w\w)(?<!s|tatu|lia|\bdn|\btl|\baw)s$/, '');
}
