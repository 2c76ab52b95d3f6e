import { changeContextOf, type ComparedReleases } from '../../document/changes/pages.ts';
import { changeSections } from '../../document/changes/sections.ts';
import { providerIdOf, type Topic } from './topic.ts';

/** A topic for each page of a comparison. Edits of descriptions would only echo the reference. */
export function changeTopics(comparison: ComparedReleases, base: string): Topic[] {
  const { routes, before, after } = comparison;
  const name = `${before.info.version} to ${after.info.version}`;
  const pages = routes.pages.filter(({ part }, at) => at === 0 || part?.topic === 'api');
  return pages.map((page) => ({
    subject: {
      kind: 'change',
      name,
      provider: providerIdOf(after.info, base),
      module: '',
      href: routes.pageHref(page).slice(base.length),
    },
    members: [],
    sections: changeSections(routes, page.sections, changeContextOf(comparison))
      .flatMap(({ rows, folded }) => [...rows, ...folded])
      .filter(({ change }) => change.severity !== 'docs')
      .map(({ anchor, name: path, change, label }) => ({
        anchor,
        title: `${path} ${label}`,
        text: change.reason.replaceAll('`', ''),
      })),
  }));
}
