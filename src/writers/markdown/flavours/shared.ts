import { dump } from 'js-yaml';
import { fenceAround } from '../../../prose/source/fences.ts';
import { escaper, htmlText, mdxEscapes } from '../escapes.ts';
import type { FrontMatter, Panel } from '../flavour.ts';

export function yaml(data: FrontMatter): string {
  const given = Object.entries(data).filter(([, value]) => value !== undefined);
  return dump(Object.fromEntries(given), { lineWidth: -1 });
}

export function withFrontMatter(data: FrontMatter, body: string): string {
  return Object.keys(data).length > 0 ? `---\n${yaml(data)}---\n${body && '\n'}${body}` : body;
}

export function details({ title, isOpen, body }: Panel): string {
  const summary = `<summary>${htmlText(title)}</summary>`;
  return `<details${isOpen ? ' open' : ''}>\n${summary}\n\n${body}\n\n</details>`;
}

/** Any line of as many colons would close it, even one in code. */
export function directive(name: string, title: string, body: string): string {
  const fence = fenceAround(body, ':', 3);
  return `${fence}${name}[${escaper(mdxEscapes)(title)}]\n\n${body}\n\n${fence}`;
}

/** Starlight and Docusaurus give their components the same names. */
export function tabItems(tabs: string, item: (label: string) => string, panels: Panel[]): string {
  const items = panels.map(
    ({ title, body }) => `<TabItem ${item(title)}>\n\n${body}\n\n</TabItem>\n`,
  );
  return `<Tabs ${tabs}>\n${items.join('')}</Tabs>`;
}
