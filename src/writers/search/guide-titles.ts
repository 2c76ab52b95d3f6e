import { ensure, groupBy } from '../../model/maps.ts';
import type { Topic } from './topic.ts';

/** A section that names more symbols is a list, and is about none of them. */
const mostNamed = 3;
/** The words of more titles would fit any task. */
const mostTitles = 12;

/** Gives each symbol the titles of the guides and sections that name it, as those say what it is for. */
export function addGuideTitles(topics: Topic[]): void {
  const symbols = topics.filter(
    ({ subject }) => subject.token && subject.kind !== 'type' && subject.kind !== 'provider',
  );
  const byName = groupBy(symbols, ({ subject }) => subject.name);
  const mentions = new Map<string, Map<string, number>>();
  for (const { subject, sections } of topics.filter((it) => it.subject.kind === 'guide')) {
    for (const { title, text } of sections) {
      const names = `${title} ${text}`.split(/\W+/).filter((word) => byName.has(word));
      if (new Set(names).size > mostNamed) continue;
      for (const name of names) {
        const counts = ensure(mentions, name, () => new Map<string, number>());
        for (const each of [subject.name, title]) counts.set(each, (counts.get(each) ?? 0) + 1);
      }
    }
  }
  for (const [name, counts] of mentions) {
    const titles = [...counts].sort(([, a], [, b]) => b - a).map(([title]) => title);
    for (const topic of byName.get(name) ?? []) topic.guideTitles = titles.slice(0, mostTitles);
  }
}
