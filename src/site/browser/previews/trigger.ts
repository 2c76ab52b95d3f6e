/** In milliseconds: how long the pointer or focus must rest, and how long it has to reach the card. */
const rest = 300;

/** The links within the text that can lead to a type or a property. */
const previewed = '.document a[href*="#"]:not(.permalink, .badge, .branch-source, .to-example)';

/** Shows what a link leads to, while the pointer or the keyboard's focus is on it. */
export function startPreviews(): void {
  let current: HTMLAnchorElement | null = null;
  let next: HTMLAnchorElement | null = null;
  let timer: number | undefined;
  let hide: (() => void) | undefined;

  const turnTo = (link: HTMLAnchorElement | null, delay: number) => {
    if (link === next) return;
    next = link;
    clearTimeout(timer);
    if (link === current) return;
    timer = window.setTimeout(() => {
      hide?.();
      current = link;
      // The link itself still works when its preview cannot be had.
      if (link) show(link).catch(() => undefined);
    }, delay);
  };
  const show = async (link: HTMLAnchorElement) => {
    const { cardFor, showCard } = await import('./card.ts');
    const card = await cardFor(link);
    if (!card || current !== link) return;
    hide?.();
    hide = showCard(card, link);
  };
  const linkAt = (target: EventTarget | null) => {
    if (!(target instanceof Element)) return null;
    if (target.closest('.preview')) return current;
    const link = target.closest<HTMLAnchorElement>(previewed);
    return link?.origin === location.origin ? link : null;
  };

  // Not `pointerover`, which also fires when the Tab key scrolls the page below a resting pointer.
  addEventListener('pointermove', ({ target, pointerType }) => {
    if (pointerType !== 'touch') turnTo(linkAt(target), rest);
  });
  addEventListener('focusin', ({ target }) => {
    const link = linkAt(target);
    if (link?.matches(':focus-visible')) turnTo(link, rest);
  });
  addEventListener('focusout', () => turnTo(null, rest));
  addEventListener('keydown', ({ key }) => key === 'Escape' && turnTo(null, 0));
  addEventListener('click', ({ target }) => {
    if (target instanceof Element && !target.closest('.preview')) turnTo(null, 0);
  });
}
