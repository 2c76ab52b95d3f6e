import { readComparisonRoutes } from '../../document/changes/current-comparison.ts';
import { changeLabel } from '../../document/changes/wording.ts';
import type { ComparisonSubject } from '../../document/job.ts';
import { plainText } from './plain-text.ts';
import type { Topic } from './topic.ts';

/** A topic for each page of a comparison. Edits of descriptions would only echo the reference. */
export function changeTopics(
  comparison: ComparisonSubject,
  provider: string,
  base: string,
): Topic[] {
  const routes = readComparisonRoutes(comparison);
  const name = `${comparison.before.version} to ${comparison.after.version}`;
  return routes.pages.map((page) => ({
    subject: {
      kind: 'change',
      name,
      provider,
      module: page.part?.module ?? '',
      href: routes.pageHref(page).slice(base.length),
    },
    members: [],
    sections: page.sections
      .flatMap(({ changes }) => changes.filter(({ severity }) => severity !== 'docs'))
      .map((change) => ({
        anchor: routes.anchorOf(change),
        title: `${[change.subject.name, ...change.steps].join('.')} ${changeLabel(change)}`,
        text: plainText(change.reason),
      })),
  }));
}
