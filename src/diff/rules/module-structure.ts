// What breaks the callers of a Terraform module, besides its variables and outputs.
import { both, type Pair } from '../../model/pair.ts';
import {
  providerAddress,
  type ModuleResource,
  type TerraformModule,
} from '../../model/terraform-module.ts';
import { isTighter } from '../../model/version-range.ts';
import type { Comparison } from '../comparison.ts';
import { match } from '../matching.ts';
import type { Spot } from '../spot.ts';
import { breaking, compatible } from '../verdict.ts';

export function compareStructures(
  comparison: Comparison,
  spot: Spot,
  pair: Pair<TerraformModule>,
): void {
  compareRequirements(comparison, spot, pair);
  compareAddresses(comparison, spot, pair);
}

function compareRequirements(
  comparison: Comparison,
  spot: Spot,
  pair: Pair<TerraformModule>,
): void {
  const [older, newer] = both(
    pair,
    ({ requirements: { terraform, providers } }) =>
      new Map([
        ['terraform', terraform.join(', ')],
        ...providers.map((it) => [providerAddress(it), it.version ?? ''] as const),
      ]),
  );
  for (const name of new Set([...older.keys(), ...newer.keys()])) {
    const [before, after] = [older.get(name), newer.get(name)];
    if (before === after) continue;
    const tool = name === 'terraform' ? 'Terraform' : `the provider \`${name}\``;
    const verdict = isTighter(before ?? '', after ?? '')
      ? breaking(
          `Needs \`${after}\` of ${tool}, so a caller that is held to another version fails.`,
        )
      : compatible(`The requirement for ${tool} changed, and refuses no version that it allowed.`);
    const ranges = both([before, after], (range) => (range === '' ? 'any version' : range));
    comparison.report(
      { ...spot, keyword: { name, depth: 0 } },
      'dependency-changed',
      ranges,
      verdict,
      name,
    );
  }
  const aliases = both(pair, (it) =>
    it.requirements.providers.flatMap(({ aliases = [] }) => aliases),
  );
  for (const alias of match(...aliases, (it) => it).added) {
    const verdict = breaking(`A call must now pass the provider configuration \`${alias}\`.`);
    comparison.report(spot, 'dependency-changed', [null, alias], verdict);
  }
}

/** What the state holds objects for. */
function addressesOf({ resources, calls }: TerraformModule): string[] {
  return [
    ...resources.filter((it) => it.keyword === 'resource').map(addressOf),
    ...calls.map(({ name }) => `module.${name}`),
  ];
}

const addressOf = ({ type, name }: ModuleResource) => `${type}.${name}`;
const typeOf = (address: string) => address.split('.')[0];
const withoutKeys = (address: string) => address.replace(/\[[^\]]*\]/g, '');

function compareAddresses(comparison: Comparison, spot: Spot, pair: Pair<TerraformModule>): void {
  const { removed, added } = match(...both(pair, addressesOf), (address) => address);
  const { moved } = pair[1];
  const isMovedTo = (address: string) => moved.some(({ to }) => withoutKeys(to) === address);
  for (const address of removed) {
    const move = moved.find(({ from }) => withoutKeys(from) === address);
    if (move) {
      const verdict = compatible(
        `\`${address}\` has a new address, and a \`moved\` block keeps its objects.`,
      );
      comparison.report(spot, 'address-changed', [address, move.to], verdict);
      continue;
    }
    const [only, other] = added.filter((it) => typeOf(it) === typeOf(address) && !isMovedTo(it));
    const successor = other ? undefined : only;
    const event = successor ? `was probably renamed to \`${successor}\`` : 'was removed';
    const verdict = breaking(
      `\`${address}\` ${event} without a \`moved\` block, so what it made is destroyed.`,
    );
    // A called module may make nothing, or have its parts moved one by one.
    const doubt = typeOf(address) === 'module' && { may: true as const };
    comparison.report(spot, 'address-changed', [address, successor], { ...verdict, ...doubt });
  }
  const resources = both(pair, (it) =>
    it.resources.filter(({ keyword }) => keyword === 'resource'),
  );
  for (const twins of match(...resources, addressOf).pairs) {
    const [address, [before, after]] = [addressOf(twins[1]), twins.map(({ repeats }) => repeats)];
    // Terraform itself moves a single object to the index 0, and back.
    if ((before === 'for_each') === (after === 'for_each') || isMovedTo(address)) continue;
    const reason = `\`${address}\` has other keys and no \`moved\` block, so its objects are replaced.`;
    comparison.report(spot, 'address-changed', [before, after], breaking(reason), address);
  }
  for (const { from } of match(pair[0].moved, moved, (it) => it.from).removed) {
    const reason = `The \`moved\` block from \`${from}\` was deleted, so an object that is still at that address is destroyed.`;
    comparison.report(spot, 'address-changed', [from, null], { ...breaking(reason), may: true });
  }
}
