import type { Page } from './page.ts';
import { declaredIn, namesInTitle } from './subjects.ts';

/** A block that a page's examples write, with the names that they set in it. */
export interface Usage {
  /** Empty for the symbol itself. */
  path: string[];
  names: Set<string>;
}

/** Goes by indentation, since examples leave parts out and so often do not parse. */
export function usagesIn(page: Page): Usage[] {
  const titled = namesInTitle(page);
  const types = declaredIn(page).filter((it) => it.endsWith(page.name) || titled.includes(it));
  const usages = new Map<string, Usage>();
  let open: { indent: number; name: string }[] = [];
  for (const line of page.blocks.flatMap((it) => (it.kind === 'code' ? it.text.split('\n') : []))) {
    const [, gap = '', word, label] = /^(\s*)(\w+) *(?:"([\w-]+)".*\{|[={])/.exec(line) ?? [];
    if (word === undefined) continue;
    open = open.filter(({ indent }) => indent < gap.length);
    const name = label ?? word;
    const [top, ...path] = open.map((it) => it.name).filter((it) => it !== 'content');
    if (top === 'provider' ? page.kind === 'provider' : top && types.includes(top)) {
      const usage = usages.get(path.join()) ?? { path, names: new Set() };
      usages.set(path.join(), usage);
      usage.names.add(name);
    }
    open.push({ indent: gap.length, name: word === 'provider' ? word : name });
  }
  return [...usages.values()];
}

/** The one block in which the examples set the most of these names. */
export function usageOf(names: string[], usages: Usage[]): Usage | undefined {
  const fit = (usage: Usage) => names.filter((name) => usage.names.has(name)).length;
  const most = Math.max(1, ...usages.map(fit));
  const best = usages.filter((usage) => fit(usage) === most);
  const [usage] = best;
  // A nested block that sets mostly other names is another one.
  const isAlike = usage && (usage.path.length === 0 || most * 2 > usage.names.size);
  return best.length === 1 && isAlike ? usage : undefined;
}
