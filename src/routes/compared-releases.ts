interface Choices<Release> {
  releases: Release[];
  latestVersion?: string;
}

/** The labels in the query of the compare page, older first. The first is empty until one is picked. */
export function comparedLabels(search: string): [from: string, to: string] {
  const query = new URLSearchParams(search);
  return [query.get('from') ?? '', (query.get('to') ?? '') || 'latest'];
}

export function releaseLabelled<Release extends { version: string }>(
  { releases, latestVersion = '' }: Choices<Release>,
  label: string,
): Release | undefined {
  const bare = (version: string) => version.replace(/^v(?=\d)/, '');
  // People write the plus sign of `1.0.0+build` into an address as it is.
  const wanted = label === 'latest' ? latestVersion : bare(label).replaceAll(' ', '+');
  return (
    releases.find(({ version }) => version === label) ??
    releases.find(({ version }) => bare(version) === bare(wanted))
  );
}
