import { percentDecoded } from '../../model/text.ts';
import { all } from './dom.ts';
import { shownNotice } from './notice.ts';

/** The anchor in the address while that is in sight, else that of what the reader has scrolled to. */
export function anchorInSight(): string {
  const asked = percentDecoded(location.hash.slice(1));
  const top = document.querySelector('header')?.getBoundingClientRect().bottom ?? 0;
  const isInSight = (target: Element) => {
    const box = target.getBoundingClientRect();
    return box.top >= top - 1 && box.top < innerHeight && target.checkVisibility();
  };
  // A notice stands for an anchor that this release lacks, and another may have.
  const target = document.getElementById(asked) ?? shownNotice();
  if (asked && (target ? isInSight(target) : scrollY === 0)) return asked;

  const heading = document.querySelector('h1');
  if (heading && isInSight(heading)) return '';
  const anchored = all('.document :is(.rows > li, section, h2, h3)[id]');
  const isAbove = (it: Element) => it.checkVisibility() && it.getBoundingClientRect().top < top;
  return (anchored.find(isInSight) ?? anchored.findLast(isAbove))?.id ?? '';
}
