import { comparedLabels, releaseLabelled } from '../../../routes/compared-releases.ts';
import { compareHref } from '../../../routes/site-routes.ts';
import type { PartWords } from '../../html/change-words.ts';
import { all, element } from '../dom.ts';
import { untilLoaded } from '../load.ts';
import { onRestore, parameter } from '../state.ts';
import type { Answers, ComparedProvider, Question } from './messages.ts';

/** Draws the comparison that the address names. Gives what loads the words of all its parts. */
export async function drawComparison(): Promise<(() => Promise<PartWords[]>) | undefined> {
  const place = document.querySelector<HTMLElement>('.compared');
  if (!place) return undefined;
  const provider = JSON.parse(place.dataset.provider ?? '') as ComparedProvider;
  const own = ownComparison(place, provider);
  const wanted = own ?? pickedComparison(place, provider);
  if (!wanted) return undefined;

  const ask = askerOf(place.dataset.href ?? '', { provider, ...wanted });
  const { title, heading, lead, html } = await untilLoaded('The comparison', place, async () => {
    const waiting = `Comparing ${wanted.before.version} with ${wanted.after.version}…`;
    place.replaceChildren(element('p', { class: 'empty', role: 'status' }, waiting));
    return ask('page').finally(() => place.replaceChildren());
  });
  const h1 = document.querySelector('h1');
  if (own) {
    // Notes join the verdict that the page came with.
    h1?.nextElementSibling?.remove();
    h1?.insertAdjacentHTML('afterend', lead);
  } else {
    document.title = title;
    h1?.replaceChildren(heading);
  }
  place.innerHTML = own ? html : lead + html;
  // The filter and a link to another part may both want them, and the worker takes one question at a time.
  let words: Promise<PartWords[]> | undefined;
  return () =>
    (words ??= ask('words').catch((error: unknown) => {
      words = undefined;
      throw error;
    }));
}

type Compared = Omit<Question, 'wanted' | 'provider'>;

/** A page below `changes/` stands for one part of one comparison. */
function ownComparison(place: HTMLElement, { releases }: ComparedProvider): Compared | undefined {
  const { root, part = '' } = place.dataset;
  const [after, before] = releases;
  return root && before && after ? { before, after, root, part } : undefined;
}

/** On the compare page. Says so if its address names no two releases. */
function pickedComparison(place: HTMLElement, provider: ComparedProvider): Compared | undefined {
  const labels = comparedLabels(location.search);
  const chosen = labels.map((label) => releaseLabelled(provider, label));
  // After Back, a browser shows what was picked last, and not what this page compares.
  onRestore(() => {
    for (const [at, select] of all<HTMLSelectElement>('.release-picker select').entries())
      select.value = chosen[at]?.version ?? select.value;
  });
  if (!labels[0]) return undefined;

  const notice = (...content: (Node | string)[]) =>
    place.before(element('p', { class: 'notice' }, ...content));
  const [before, after] = chosen;
  if (!before || !after) {
    const unknown = element('code', {}, labels[before ? 1 : 0]);
    notice('This site has no release ', unknown, '. Choose another.');
    return undefined;
  }
  if (before === after) {
    notice('Choose two different releases.');
    return undefined;
  }
  if (provider.releases.indexOf(before) < provider.releases.indexOf(after)) {
    const href = compareHref(after.providerRoot, after.version, before.version);
    const upgrade = element('a', { href }, `See the upgrade from ${after.version} instead`);
    notice('This is a downgrade. ', upgrade, '.');
  }

  // A part's path may hold a plus sign, which a query reads as a space.
  const part = parameter('part').replaceAll(' ', '+');
  const root = `${compareHref(after.providerRoot, before.version, after.version)}&part=`;
  return { before, after, root, part };
}

/** Asks one question at a time. A worker that has failed is replaced, as its script may be what failed. */
function askerOf(script: string, about: Omit<Question, 'wanted'>) {
  let worker: Worker | undefined;
  return <Wanted extends keyof Answers>(wanted: Wanted) =>
    new Promise<Answers[Wanted]>((resolve, reject) => {
      const fail = (reason = `${script} did not run`) => {
        worker?.terminate();
        worker = undefined;
        console.error(reason);
        reject(new Error(reason));
      };
      worker ??= new Worker(script);
      worker.onerror = (event) => fail(event.message);
      worker.onmessage = ({ data }: MessageEvent<{ content?: Answers[Wanted]; error?: string }>) =>
        data.content ? resolve(data.content) : fail(data.error);
      worker.postMessage({ ...about, wanted } satisfies Question);
    });
}
