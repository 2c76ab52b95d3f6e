import { textAt } from '../tree.ts';
import type { Block } from './index.ts';

const overrideName = /(?:^|[/_])override\.(?:tf|tofu)(?:\.json)?$/;

/** The files of one folder that count: `x.tofu` hides `x.tf`, and `x.tofutest.hcl` its like. */
export function filesInForce<File extends { label: string }>(files: File[]): File[] {
  const labels = new Set(files.map(({ label }) => label));
  return files.filter(({ label }) => {
    const rival = label.replace(/\.tf(?=(?:test\.hcl|(?:test)?\.json)?$)/, '.tofu');
    return !/(?:^|\/)\.[^/]*$/.test(label) && (rival === label || !labels.has(rival));
  });
}

interface Overridable<Self> extends Block {
  keyword: string;
  origin: { file: string };
  overrides: Self[];
}

/** Joins each block of an override file to its base. One that has none is partial. */
export function withOverrides<Each extends Overridable<Each>>(all: Each[]): Each[] {
  const isOverride = ({ origin }: Each) => overrideName.test(origin.file);
  const declarations = all.filter((it) => !isOverride(it));
  const bases = new Map(declarations.map((it) => [identityOf(it), it]));
  for (const override of all.filter(isOverride)) {
    const base = override.labels.length > 0 ? bases.get(identityOf(override)) : undefined;
    if (base) base.overrides.push(override);
    else declarations.push({ ...override, isPartial: true });
  }
  return declarations;
}

function identityOf({ keyword, labels, body }: Overridable<unknown>): string {
  const alias = keyword === 'provider' ? textAt(body, 'alias') : undefined;
  return [keyword, ...labels, alias].join(' ');
}
