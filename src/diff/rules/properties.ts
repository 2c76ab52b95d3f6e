import type { Property } from '../../model/property.ts';
import type { ObjectType } from '../../model/types.ts';
import { both, eachSide, type Comparison } from '../comparison.ts';
import { match } from '../matching.ts';
import type { Pair, Site } from '../site.ts';
import { typeText } from '../type-text.ts';
import { asOutput, breaking, compatible, type Verdict } from '../verdict.ts';
import { compareDeprecation, compareDescription } from './documentation.ts';
import { comparePropertyFacts } from './property-facts.ts';
import { compareTypeRefs } from './type-expressions.ts';

export function compareProperties(
  comparison: Comparison,
  parent: Site,
  lists: Pair<Property[]>,
  owners?: Pair<ObjectType>,
): void {
  const [oldRelease, newRelease] = comparison.releases;
  const { pairs, removed, added } = match(...lists, ({ name }) => name);
  for (const property of removed) {
    const site = siteOf(parent, [property, property]);
    if (followsScope(comparison, site)) continue;
    const verdict = breaking(
      site.sides.input
        ? 'Removed, so code that sets it must drop it.'
        : 'Removed, so code that reads it fails.',
    );
    const type = typeText(oldRelease, property.type);
    comparison.report(site, 'property-removed', [type, null], verdict, 'presence');
  }
  for (const property of added) {
    const site = siteOf(parent, [property, property]);
    if (followsScope(comparison, site)) continue;
    const isRequired = property.required && !isFilledIn(comparison, property);
    const verdict = !site.sides.input
      ? compatible('A new output.')
      : isRequired
        ? breaking('A new required input, which existing code does not set.')
        : compatible('A new optional input.');
    const type = typeText(newRelease, property.type);
    comparison.report(site, 'property-added', [null, type], verdict, 'presence');
  }
  for (const pair of pairs) {
    const site = siteOf(parent, pair);
    if (comparison.isStructural && site.steps.length === 1 && isApiVersion(pair[1])) continue;
    const isSetting = site.holder === 'configuration';
    if (!isSetting || comparison.knows('settingDetail')) {
      const types = both(pair, ({ type }) => type);
      const blocks = both(pair, ({ block }) => block ?? false);
      compareTypeRefs(comparison, site, types, blocks);
    }
    compareRequired(comparison, site, pair, owners);
    comparePropertyFacts(comparison, site, pair);
    compareDeprecation(
      comparison,
      site,
      pair,
      isSetting && 'settingDetail',
      !site.sides.input && 'outputDeprecation',
      site.holder === 'call' && site.sides.input && 'argumentDetail',
    );
    compareDescription(comparison, site, pair);
  }
}

function siteOf(parent: Site, [before, after]: Pair<Property>): Site {
  const sides = before.readOnly || after.readOnly ? asOutput : parent.sides;
  return { ...parent, sides, steps: [...parent.steps, after.name] };
}

function isApiVersion({ name, constant }: Property): boolean {
  return name === 'apiVersion' && constant !== undefined;
}

/** A Kubernetes object has a namespace when its kind has that scope, which is reported instead. */
function followsScope({ ecosystem }: Comparison, { steps }: Site): boolean {
  return ecosystem === 'kubernetes' && steps.join('.') === 'metadata.namespace';
}

/** Kubernetes applies defaults before it checks what is required. */
function isFilledIn({ ecosystem }: Comparison, property: Property): boolean {
  return ecosystem === 'kubernetes' && property.default !== undefined;
}

function compareRequired(
  comparison: Comparison,
  site: Site,
  pair: Pair<Property>,
  owners?: Pair<ObjectType>,
): void {
  const { sides, holder } = site;
  if (holder === 'configuration' && !comparison.knows('requiredConfiguration')) return;
  if (holder === 'call' && sides.input && !comparison.knows('requiredArgument')) return;
  const formats = both(comparison.releases, ({ format }) => format);
  const hasOverrides =
    owners?.some((owner) => owner.typescriptRequired) && !formats.includes('pulumi-python');

  // A Node SDK shows only what holds for TypeScript.
  const required = both(pair, (property) => property.required);
  if (required[0] !== required[1] && !(hasOverrides && formats.includes('pulumi-node'))) {
    const verdict =
      required[1] && isFilledIn(comparison, pair[1])
        ? compatible('Now required, but its default fills it in.')
        : !pair[0].readOnly || pair[1].readOnly || !required[1]
          ? judgeRequired(sides, required[1])
          : breaking('Now required, so code that leaves it out fails.');
    return comparison.report(site, 'required-changed', required, verdict);
  }
  if (!owners || !hasOverrides) return;
  for (const side of ['input', 'output'] as const) {
    const [before, after] = both(eachSide, (index) => {
      const { name, required } = pair[index];
      return owners[index].typescriptRequired?.[`${side}s`]?.includes(name) ?? required;
    });
    if (before === after || !sides[side]) continue;
    const only = { input: side === 'input', output: side === 'output' };
    const { severity, reason } = judgeRequired(only, after);
    const verdict = { severity, reason: `${reason.slice(0, -1)} (in TypeScript).` };
    comparison.report(site, 'required-changed', [before, after], verdict);
  }
}

function judgeRequired(sides: Site['sides'], isRequired: boolean): Verdict {
  if (isRequired) {
    return sides.input
      ? breaking('Now required, so code that leaves it out fails.')
      : compatible('Now always present.');
  }
  return sides.output
    ? breaking('May now be absent, which code that reads it does not expect.')
    : compatible('No longer required.');
}
