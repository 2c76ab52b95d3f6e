import { looseName } from '../../model/names.ts';
import { percentDecoded } from '../../model/text.ts';
import { anyDepthMark } from '../../routes/names.ts';
import { all } from './dom.ts';

/** On the page of a claimed URL, goes on to what its fragment stands for. */
export function startLanding(): void {
  const pageLink = document.querySelector<HTMLAnchorElement>('.landing .lead a');
  if (!pageLink) return;
  const fragment = percentDecoded(location.hash.slice(1));
  const links = all<HTMLAnchorElement>('.landing a[data-fragment]');
  const cited =
    links.find(({ dataset }) => dataset.fragment === fragment) ??
    links.find(({ dataset }) => looseName(dataset.fragment ?? '') === looseName(fragment));

  const target = new URL((cited ?? pageLink).href);
  target.search = location.search;
  // The target's page knows its own names, so the table need not repeat them.
  if (!cited && fragment) target.hash = (target.hash ? `${target.hash}.` : anyDepthMark) + fragment;
  location.replace(target);
}
