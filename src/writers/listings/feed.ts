import { escapeUTF8 } from 'entities/escape';
import type { ProviderListing } from '../../document/blocks.ts';
import type { FeedEntry } from '../../document/changes/feed.ts';
import type { SiteInfo } from '../../document/pages/site.ts';
import { type Inline, wordsIn } from '../../document/text.ts';
import { providerPaths } from '../../routes/site-routes.ts';

export interface Feed {
  /** Newest first. */
  entries: FeedEntry[];
  /** In seconds since 1970, for a feed in which no release has a date. */
  updated?: number;
}

/** XML cannot hold these, not even as references. */
const notXml = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

const escape = (text: string) => escapeUTF8(text.replace(notXml, '\uFFFD'));

/**
 * A provider's releases as an Atom feed. Atom demands dates, which only releases from git have.
 * Any other stands at the start of 1970, which nobody takes for a date, a second after the older one.
 */
export function atomFeed(
  { title: author, base, origin = '' }: SiteInfo,
  { title, segment, changelogHref }: Pick<ProviderListing, 'title' | 'segment' | 'changelogHref'>,
  { entries, updated }: Feed,
): string {
  const tag = (name: string, text: string) => `<${name}>${escape(text)}</${name}>`;
  const link = (rel: string, href: string) =>
    `<link rel="${rel}" href="${escape(origin + href)}"/>`;
  const secondsOf = ({ date }: FeedEntry) => (date ? Date.parse(date) / 1000 : undefined);
  const undated = (entries.some(secondsOf) ? undefined : updated) ?? entries.length;
  const times = entries.map((entry, age) => secondsOf(entry) ?? undated - age);
  const date = (seconds = Math.max(0, ...times)) =>
    tag('updated', new Date(seconds * 1000).toISOString().replace('.000', ''));
  const id = origin ? origin + changelogHref : `urn:provdoc:${segment}`;

  const inline = (item: Inline): string => {
    if (typeof item === 'string') return escape(item);
    const text = item.isCode ? tag('code', wordsIn(item.text)) : escape(wordsIn(item.text));
    return item.href ? `<a href="${escape(origin + item.href)}">${text}</a>` : text;
  };
  const html = ({ summary, breaks }: FeedEntry) => {
    const items = breaks.map((line) => `<li>${line.map(inline).join('')}</li>`).join('');
    return `<p>${summary.map(inline).join('')}</p>${items && `<ul>${items}</ul>`}`;
  };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">',
    tag('id', id),
    tag('title', `${title} releases`),
    date(),
    `<author>${tag('name', author)}</author>`,
    link('self', `${base}${segment}/${providerPaths.feed}`),
    link('alternate', changelogHref),
    ...entries.flatMap((entry, age) => [
      '<entry>',
      tag('id', `${id}#${encodeURIComponent(entry.version)}`),
      tag('title', entry.title),
      date(times[age]),
      link('alternate', entry.href),
      `<content type="html">${escape(html(entry))}</content>`,
      '</entry>',
    ]),
    '</feed>\n',
  ].join('\n');
}
