import { ecosystemOf } from '../ecosystems/index.ts';
import { idOf } from '../model/lookup.ts';
import { ensure, memoize } from '../model/maps.ts';
import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import { useShowing } from './authored/uses.ts';
import { minimalBounds } from './bounds.ts';
import { doubtAbout } from './doubts.ts';
import type { Example, ExampleSize, Value } from './example.ts';
import { furnish, grow } from './grow.ts';
import { isRequired } from './inputs.ts';
import { presetsIn } from './presets.ts';
import { faultsWithin } from './rules/faults.ts';
import { rootOf, type Wishes } from './slot.ts';
import { declareSecrets } from './secrets.ts';
import { childrenOf, copied } from './tree.ts';
import { objectOf } from './values.ts';
import { choiceIn, type Alternative } from './variants.ts';
import type { Visit } from './visits.ts';

/** Chooses the values of a symbol's example. The same arguments give the same values. */
export function exampleOf(release: Release, symbol: ApiSymbol, size: ExampleSize): Example {
  const { telling } = ecosystemOf(release, symbol).examples;
  if (telling) {
    const wanted = new Set(presetsIn(release, symbol, size, telling));
    return finished(draftOf(release, symbol, { wanted }), false);
  }
  if (size === 'required') return finished(agreedDraft(release, symbol, true).root, false);
  const root = copyOf(usualDraft(release, symbol).root);
  return finished(root, size === 'full' && grow(root));
}

/** An example that sets these properties too. Nothing, if that would break a rule. */
export function exampleWith(
  release: Release,
  symbol: ApiSymbol,
  size: ExampleSize,
  wanted: Set<Property>,
): Example | undefined {
  if (wanted.size === 0) return exampleOf(release, symbol, size);
  const root = draftOf(release, symbol, { wanted });
  const faults = ({ object }: Visit) => faultsWithin(release, object).length;
  if (faults(root) > 0 && faults(root) > faults(draftOf(release, symbol))) return undefined;
  return finished(root, size === 'full' && !keepsDefaults(root) && grow(root));
}

/** A minimal example for each alternative to the one that an example takes, and on request for that. */
export function variantsOf(
  release: Release,
  { symbol, variant }: Example,
  { withOwn = false } = {},
): Example[] {
  if (variant === undefined) return [];
  return usualDraft(release, symbol)
    .choice.slice(withOwn ? 0 : 1)
    .slice(0, minimalBounds.variants)
    .map((chosen) => draftOf(release, symbol, { chosen }))
    .filter((root) => choiceIn(root)[0] === root.slot.draft.chosen)
    .filter(({ object }) => faultsWithin(release, object).length === 0)
    .map((root) => finished(root, false))
    .filter((example) => !doubtAbout(release, example));
}

interface AgreedDraft {
  root: Visit;
  /** What it takes, then what it could take instead. */
  choice: Alternative[];
}

/** Once the choice is known, a field such as `type` can be made to agree with it. */
function agreedDraft(release: Release, symbol: ApiSymbol, isBare = false): AgreedDraft {
  const first = draftOf(release, symbol, { isBare });
  const choice = choiceIn(first);
  const [chosen] = choice;
  return { root: chosen ? draftOf(release, symbol, { chosen, isBare }) : first, choice };
}

const draftsIn = memoize<Release, Map<ApiSymbol, AgreedDraft>>(() => new Map());

/** A symbol's minimal and full examples and its variants all start from this one. */
function usualDraft(release: Release, symbol: ApiSymbol): AgreedDraft {
  return ensure(draftsIn(release), symbol, () => agreedDraft(release, symbol));
}

/** Growing and finishing change a draft. */
function copyOf({ object, slot }: Visit): Visit {
  return { object: copied(object), slot: { ...slot, draft: { ...slot.draft } }, above: [] };
}

function draftOf(release: Release, symbol: ApiSymbol, wishes: Wishes = {}): Visit {
  const { objectType, slot } = rootOf(release, symbol, wishes);
  slot.shown = useShowing(release, { symbol: idOf(symbol), chosen: wishes.chosen?.name });
  const object = objectOf(objectType, { type: slot.property.type }, slot);
  const root = { object, slot, above: [] };
  if (!keepsDefaults(root)) furnish(root);
  return root;
}

function keepsDefaults({ slot: { draft } }: Visit): boolean {
  return ecosystemOf(draft.release, draft.symbol).examples.telling !== undefined;
}

function finished({ object, slot }: Visit, isGrownToBounds: boolean): Example {
  const { symbol, chosen } = slot.draft;
  const isCut = isGrownToBounds || lacksRequired(object);
  sortFields(object);
  const { fields } = object;
  const secrets = declareSecrets(fields);
  return { symbol, name: 'example', variant: chosen?.name, fields, secrets, isCut };
}

function lacksRequired(value: Value): boolean {
  if (value.kind === 'object') {
    const { objectType, fields } = value;
    const required = objectType.properties.filter((property) => isRequired(objectType, property));
    if (required.length > fields.length) return true;
  }
  return childrenOf(value).some(lacksRequired);
}

/** Fields are chosen in order of need, and shown in the order of the schema. */
function sortFields(value: Value): void {
  childrenOf(value).forEach(sortFields);
  if (value.kind !== 'object') return;
  const fields = new Map(value.fields.map((field) => [field.property, field]));
  value.fields = value.objectType.properties.flatMap((property) => fields.get(property) ?? []);
}
