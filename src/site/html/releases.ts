import type { Block } from '../../document/blocks.ts';
import { countedLink } from './changes.ts';
import type { HtmlContext } from './context.ts';
import { type Content, element } from './markup.ts';
import { descriptionHtml } from './prose.ts';
import { inlineHtml } from './text.ts';

type Releases = Block<'releases'>;

export function releasesHtml({ releases }: Releases, context: HtmlContext): Content {
  const items = releases.map((release) => releaseHtml(release, context));
  return element('ol', { class: 'releases' }, items);
}

function releaseHtml(release: Releases['releases'][number], context: HtmlContext): Content {
  const { version, href, isLatest, day, fromPrevious, toLatest, upgradeGuide, notes } = release;
  const label = isLatest ? 'latest' : release.isUnreleased && 'unreleased';
  const badge = label && element('span', { class: isLatest ? 'badge kind' : 'badge quiet' }, label);
  return element(
    'li',
    {},
    element(
      'div',
      {},
      element('h2', {}, element('a', { href }, version), ' ', badge),
      day && element('time', { datetime: day }, day),
    ),
    element(
      'div',
      {},
      fromPrevious
        ? element('p', {}, countedLink(fromPrevious))
        : element('p', { class: 'empty' }, 'The first release on this site.'),
      upgradeGuide && element('p', { class: 'upgrade' }, inlineHtml(upgradeGuide)),
      toLatest && element('p', { class: 'upgrade' }, countedLink(toLatest)),
      notes &&
        element(
          'details',
          { class: 'release-notes', open: isLatest ? '' : undefined },
          element('summary', {}, 'Release notes'),
          descriptionHtml(notes, context),
        ),
    ),
  );
}
