import { looseName, wrappedPieces } from '../../model/names.ts';

export const root = document.documentElement;

/** Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | undefined> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) created.setAttribute(name, value);
  }
  created.append(...children);
  return created;
}

/** Listens on the document, so that rows which arrive later are served too. */
export function onClick(
  selector: string,
  handle: (target: HTMLElement, event: MouseEvent) => unknown,
): void {
  document.addEventListener('click', (event) => {
    const target = event.target instanceof Element && event.target.closest<HTMLElement>(selector);
    if (target) handle(target, event);
  });
}

export function all<Found extends HTMLElement = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found[] {
  return [...within.querySelectorAll<Found>(selector)];
}

/** A long name then breaks after its dots and between its words. */
export function breakable(name: string): (Node | string)[] {
  return wrappedPieces(name).flatMap((word) => [word, element('wbr')]);
}

/** What a reader typed into a filter, as words that fit any language's spelling. */
export function wordsOf(text: string): string[] {
  return text
    .split(/[\s.:/]+/)
    .map(looseName)
    .filter(Boolean);
}
