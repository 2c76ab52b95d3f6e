import { escapeUTF8 } from 'entities/escape';
import type { ProviderListing } from '../../document/blocks.ts';
import type { FeedEntry } from '../../document/changes/feed.ts';
import type { SiteInfo } from '../../document/pages/site.ts';
import { type Inline, wordsIn } from '../../document/text.ts';
import { providerPaths } from '../../routes/site-routes.ts';

export interface Feed {
  /** Newest first. */
  entries: FeedEntry[];
  /** In seconds since 1970. */
  updated?: number;
}

/** XML cannot hold these, not even as references. */
const notXml = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

const escape = (text: string) => escapeUTF8(text.replace(notXml, '\uFFFD'));

/**
 * A provider's releases as an Atom feed. Atom demands dates, which no schema has, and the clock would
 * make each build differ. So entries stand a second apart, which keeps their order.
 */
export function atomFeed(
  { title: author, base, origin = '' }: SiteInfo,
  { title, segment, changelogHref }: Pick<ProviderListing, 'title' | 'segment' | 'changelogHref'>,
  { entries, updated = entries.length }: Feed,
): string {
  const tag = (name: string, text: string) => `<${name}>${escape(text)}</${name}>`;
  const link = (rel: string, href: string) =>
    `<link rel="${rel}" href="${escape(origin + href)}"/>`;
  const date = (age: number) =>
    tag('updated', new Date((updated - age) * 1000).toISOString().replace('.000', ''));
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
    date(0),
    `<author>${tag('name', author)}</author>`,
    link('self', `${base}${segment}/${providerPaths.feed}`),
    link('alternate', changelogHref),
    ...entries.flatMap((entry, age) => [
      '<entry>',
      tag('id', `${id}#${encodeURIComponent(entry.version)}`),
      tag('title', entry.title),
      date(age),
      link('alternate', entry.href),
      `<content type="html">${escape(html(entry))}</content>`,
      '</entry>',
    ]),
    '</feed>\n',
  ].join('\n');
}
