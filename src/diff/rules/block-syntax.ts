import type { Pair } from '../../model/pair.ts';
import type { Property } from '../../model/property.ts';
import type { Comparison } from '../comparison.ts';
import type { Spot } from '../spot.ts';
import { breaking, compatible, type Verdict } from '../verdict.ts';

/** For a Terraform block that became an attribute, or the reverse, and holds the same. */
export function harmlessSwitch([before, after]: Pair<Property>): Verdict | undefined {
  if (before.readOnly) return compatible('Block and attribute are read alike, and nobody sets it.');
  return after.takesBlocks
    ? compatible('The block became an attribute, which can still be written as blocks.')
    : undefined;
}

/** An object type has no flags, and when it is written as a block each member may be left out. */
export function asBlockMembers([before, after]: Pair<Property[]>): Property[] {
  const former = new Map(before.map((property) => [property.name, property]));
  return after.map((property) => {
    const { required = false, readOnly, computed } = former.get(property.name) ?? {};
    return { ...property, required, readOnly, computed };
  });
}

export function compareBlockSyntax(comparison: Comparison, spot: Spot, pair: Pair<Property>): void {
  const [before, after] = pair;
  if (!before.takesBlocks || after.takesBlocks || after.block || after.readOnly) return;
  const verdict = breaking('Can no longer be written as blocks, so it must be written with `=`.');
  comparison.report(spot, 'nesting-changed', ['blocks or attribute', 'attribute'], verdict);
}
