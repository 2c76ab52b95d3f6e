// What only a change can show. What the newer release refuses is for the validator to find.
import { ecosystemOf } from '../../ecosystems/index.ts';
import type { ChangeKind, SymbolList } from '../../model/change-kinds.ts';
import { isTighter, overlap } from '../../model/version-range.ts';
import type { Mention } from '../../values/mention.ts';
import { fieldOf, isNull } from '../../values/tree.ts';
import type { Change } from '../change.ts';
import { atMostMay, when, type Place, type Touch } from './place.ts';
import { misreadOf } from './reads.ts';

type Rule = (change: Change, place: Place) => Touch;
type Rules = Partial<Record<ChangeKind, Rule>>;

const isGiven = ({ value }: Place) => value !== undefined && !isNull(value);
/** An expression may come to null, but that is how an optional variable is passed on. */
const ifLeftOut: Rule = (_, place) => {
  const { mention, value, isHidden } = place;
  if (mention.role === 'patches') return 'no';
  const mayBeEmpty = value?.kind === 'list' && value.isOpen && value.items.length < 2;
  return isHidden || mayBeEmpty ? 'may' : when(!isGiven(place));
};
const ifGiven: Rule = (_, place) => when(isGiven(place));
const mayIfGiven: Rule = (change, place) => atMostMay(ifGiven(change, place));
/** A name that the schema lacks is refused, whatever its value. */
const ifNamed: Rule = (_, place) =>
  when(place.mention.role === 'patches' ? isGiven(place) : place.value !== undefined);
const always: Rule = () => 'yes';

const ifEqual = (wanted: unknown, { value }: Place): Touch =>
  value?.kind === 'hole' ? 'may' : when(value?.kind === 'scalar' && value.value === wanted);

const ifDeprecated: Rule = (change, place) =>
  change.member === undefined ? ifGiven(change, place) : ifEqual(change.member, place);

/** A typed program names things that no value shows, such as classes and methods. */
const inPrograms: Rule = (change, place) =>
  place.mention.form === 'state' ? mayIfGiven(change, place) : 'no';

/** For a kind without a rule. What only a policy calls a break concerns all who use the place. */
const otherwise: Rule = (change, place) =>
  change.was && change.was !== 'breaking' ? ifGiven(change, place) : inPrograms(change, place);

/** The validator cannot look into an expression. */
const ifExpression: Rule = (change, { value }) =>
  value?.kind === 'hole' && change.keyword?.name !== 'atomic' ? 'may' : 'no';

const ifRequired: Rule = (change, place) =>
  place.now?.required && ifLeftOut(change, place) === 'may' ? 'may' : 'no';

/** For those who write a property, or a value of a named type. */
const onWriting: Rules = {
  'property-removed': ifNamed,
  'property-added': ifRequired,
  'required-changed': ifRequired,
  'default-changed': ifLeftOut,
  'type-changed': (change, place) =>
    place.value?.kind === 'hole' ? 'may' : inPrograms(change, place),
  // What a module does with a null, and what its validations say, the validator cannot see.
  'constraint-changed': (change, place) =>
    change.detail === 'nullable' && !change.keyword
      ? ifEqual(null, place)
      : ifExpression(change, place),
  'rule-changed': (change, place) =>
    (change.keyword?.name === 'checks' ? mayIfGiven : ifExpression)(change, place),
  'enum-value-removed': (change, place) =>
    change.keyword ? ifExpression(change, place) : ifEqual(change.before, place),
  'access-changed': (change, place) => {
    if (change.after === 'not computed') return isGiven(place) && !place.isHidden ? 'note' : 'no';
    return change.after === 'stored' ? mayIfGiven(change, place) : 'no';
  },
  'secret-changed': (change, place) => (change.after ? 'no' : ifGiven(change, place)),
  // It matters on the day that the value changes.
  'replace-changed': mayIfGiven,
  'signature-changed': mayIfGiven,
  'deprecation-changed': ifDeprecated,
};

/** For those who read a property. */
const onReading: Rules = {
  'property-removed': ifGiven,
  'required-changed': (change, place) => (change.after ? 'no' : mayIfGiven(change, place)),
  'type-changed': (_, place) => misreadOf(place),
  'nesting-changed': (change, place) => (holdsTheSame(change) ? 'no' : misreadOf(place)),
  'constraint-changed': (change, place) =>
    change.keyword?.name === 'nullable' ? mayIfGiven(change, place) : 'no',
  'access-changed': (change, place) => {
    if (change.after === 'write-only') return ifGiven(change, place);
    const isUnset = change.after === 'settable' || change.after === 'not computed';
    return isUnset || change.after === 'ephemeral' ? mayIfGiven(change, place) : 'no';
  },
  'secret-changed': mayIfGiven,
  'enum-value-removed': inPrograms,
  'deprecation-changed': (change, place) =>
    change.member === undefined ? ifGiven(change, place) : 'no',
};

/** Blocks and an attribute of the same shape are read alike. */
function holdsTheSame({ before, after }: Change): boolean {
  const [old, now] = [before, after].map((it) => JSON.stringify(it).replace('block', 'object'));
  return old === now || after === 'attribute';
}

/** For those who declare a resource, or call a function. */
const onDeclaring: Rules = {
  'symbol-removed': always,
  'symbol-renamed': always,
  'api-version-removed': always,
  'served-changed': always,
  'kind-changed': always,
  'scope-changed': always,
  'storage-changed': always,
  'dependency-changed': ({ keyword, after }, { mention }) => {
    if (!keyword || typeof after !== 'string') return 'yes';
    const own = mention.ranges?.get(keyword.name) ?? '';
    return !overlap(own, after) ? 'yes' : isTighter(own, after) ? 'may' : 'no';
  },
  // The state decides, which is not read.
  'address-changed': () => 'may',
  'deprecation-changed': (change, place) => (change.method ? inPrograms(change, place) : 'yes'),
  'constraint-changed': ifExpression,
  'rule-changed': ifExpression,
  'access-changed': (_, { mention }) => when(mention.role === 'looksUp'),
  'type-changed': (change, place) => (change.method ? inPrograms(change, place) : 'may'),
  'signature-changed': (change, place) =>
    ecosystemOf(place.release).userFiles === 'hcl' ? 'may' : inPrograms(change, place),
  // In Terraform, that is the provider's source address.
  'name-changed': (change, place) =>
    ecosystemOf(place.release).userFiles === 'hcl' ? 'yes' : inPrograms(change, place),
  'metadata-changed': (change, place) => {
    // Unknown fields are now pruned, or objects no longer converted.
    if (change.after === false) return 'may';
    const hasStatus = (names: unknown) => Array.isArray(names) && names.includes('status');
    const isIgnored = hasStatus(change.after) && !hasStatus(change.before);
    return isIgnored && fieldOf(place.value, 'status') ? 'yes' : inPrograms(change, place);
  },
};

const listsByRole: Record<Mention['role'], SymbolList[]> = {
  sets: ['inputs'],
  patches: ['inputs'],
  names: [],
  looksUp: ['state', 'identity'],
  reads: ['outputs'],
  holds: ['outputs'],
};

export function touchOf(change: Change, place: Place): Touch {
  const { role } = place.mention;
  const isRead = role === 'reads' || role === 'holds';
  // Its declaration answers for a symbol as a whole.
  if (place.fields) return isRead ? 'no' : (onDeclaring[change.kind] ?? otherwise)(change, place);
  if (!isInList(change, place)) return 'no';
  const touch = ((isRead ? onReading : onWriting)[change.kind] ?? otherwise)(change, place);
  return role === 'holds' ? atMostMay(touch) : touch;
}

function isInList({ lists }: Change, { mention, release }: Place): boolean {
  const isOneList = ecosystemOf(release).values.hasOneList && mention.role !== 'looksUp';
  const wanted = isOneList ? ['inputs', 'outputs'] : listsByRole[mention.role];
  return lists?.some((list) => wanted.includes(list)) ?? true;
}
