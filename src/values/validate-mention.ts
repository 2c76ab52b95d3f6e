// What a release holds against one mention. `validate` reports it, and `diff --used-in` compares it.
import { ecosystemOf } from '../ecosystems/index.ts';
import { isProved } from '../model/knowledge.ts';
import { indexOf, isResource } from '../model/lookup.ts';
import { groupBy, memoize } from '../model/maps.ts';
import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import { isServed, kindOf, type ApiSymbol } from '../model/symbol.ts';
import { findingAt, type Fault, type Finding, type Path } from './finding.ts';
import { patchedIn, type Mention } from './mention.ts';
import { overDefaults, withoutIdleSubcharts } from './merged.ts';
import { judgeMetadata } from './metadata.ts';
import { elementOf, propertiesIn, type Shape } from './shape.ts';
import { contextOf, type Context } from './stored.ts';
import {
  childrenOf,
  fieldsOf,
  isNull,
  mapChildren,
  textAt,
  textOf,
  type Value,
  withFields,
} from './tree.ts';
import { attributesOf, validate, validateSymbol } from './validate.ts';

export interface Validated {
  /** Absent where the release lacks it. */
  symbol?: ApiSymbol;
  /** Those about the symbol itself have an empty path. */
  findings: Finding[];
}

/** Undefined for a mention of another provider. */
export function validateMention(
  release: Release,
  mention: Mention,
  more?: Pick<Context, 'isUpdate'>,
): Validated | undefined {
  if (isForAnother(release, mention)) return undefined;
  const { tokens, isFunction, role, line } = mention;
  const whole = (fault: Fault, isSure?: boolean) => [
    findingAt([], { kind: 'scalar', line, value: null }, fault, isSure),
  ];
  const symbol = symbolOf(release, tokens, isFunction);
  if (!symbol) {
    const [token = ''] = tokens;
    const family = familiesOf(release).get(ecosystemOf(release).values.familyOf(token));
    if (!family) return undefined;
    // The fault lies where it is declared.
    if (role === 'reads') return { findings: [] };
    const known = family.filter((it) => isResource(it) !== Boolean(isFunction) && isServed(it));
    const fault: Fault = { kind: 'unknown-symbol', token, known: known.map((it) => it.token) };
    return { findings: whole(fault, isProved('symbols', release)) };
  }
  if (!isServed(symbol)) {
    const served = release.symbols.filter((it) => isVersionOf(it, symbol) && isServed(it));
    return { symbol, findings: whole({ kind: 'unserved', served: served.map((it) => it.token) }) };
  }
  const { deprecation: reason } = symbol;
  if (role === 'names')
    return { symbol, findings: reason === undefined ? [] : whole({ kind: 'deprecated', reason }) };
  const context = contextOf(release, { ...more, symbol, hasBlocks: mention.form === 'hcl' });
  const findings = judgeByRole(context, symbol, mention);
  const kind = kindOf(symbol);
  // A patch's name may be a pattern, or a stand-in for its target's.
  if (kind && role === 'sets') findings.push(...judgeMetadata(mention.value, kind));
  const placed = findings
    .filter((it) => it.line !== patchedIn || needsWhole(it))
    .map((it) => (it.path.length > 0 && it.line !== patchedIn ? it : { ...it, line }));
  return { symbol, findings: placed };
}

/** What a patch cannot show by itself. */
const needsWhole = (it: Finding) =>
  it.kind === 'missing-field' ||
  (it.kind === 'rule' && it.value.kind !== 'scalar') ||
  (it.kind === 'constraint' &&
    it.keyword === 'combinations' &&
    it.isSure &&
    it.value.kind === 'object');

const needsNoBase = (it: Finding) =>
  it.kind === 'unknown-field' || (it.kind === 'type' && it.expected.length > 0);

/** Two providers may have the same types, as `google` and `google-beta` do. */
export function isForAnother(release: Release, { provider, releases, tokens }: Mention): boolean {
  if (tokens[0] === 'values')
    return indexOf(release).resources.get('values')?.chart?.name !== provider;
  if (releases ?? release.symbols[0]?.kind === 'module') return !releases?.includes(release.name);
  if (!provider || !release.terraform || release.isNameGuessed) return false;
  // Only an exported schema proves its provider's namespace.
  const own = (isProved('undocumented', release) && release.terraform.source) || release.name;
  return areOtherProviders(provider, own);
}

/** Each is a name, or an address that ends in its owner and name. */
function areOtherProviders(left: string, right: string): boolean {
  const partsOf = (source: string) =>
    source
      .toLowerCase()
      .replace(/(?<=^|\/)opentofu\//, 'hashicorp/')
      .split('/')
      .reverse();
  const [[name, owner], [otherName, otherOwner]] = [partsOf(left), partsOf(right)];
  return name !== otherName || Boolean(owner && otherOwner && owner !== otherOwner);
}

export function symbolOf(
  release: Release,
  tokens: string[],
  isFunction = false,
): ApiSymbol | undefined {
  const symbols = indexOf(release)[isFunction ? 'functions' : 'resources'];
  return symbols.get(tokens.find((token) => symbols.has(token)) ?? '');
}

const familiesOf = memoize((release: Release) =>
  groupBy(release.symbols, ({ token }) => ecosystemOf(release).values.familyOf(token)),
);

const isVersionOf = (a: ApiSymbol, b: ApiSymbol) =>
  a.name === b.name && kindOf(a)?.group === kindOf(b)?.group;

function judgeByRole(context: Context, symbol: ApiSymbol, { role, value }: Mention): Finding[] {
  const { release, rules } = context;
  if (role === 'holds') return [];
  if (role === 'reads') {
    const returns = isResource(symbol) ? undefined : symbol.returns;
    const outputs = rules.hasOneList ? attributesOf(symbol) : symbol.outputs;
    const properties = [...ecosystemOf(release, symbol).implicitOutputs(symbol), ...outputs];
    return judgeRead(context, value, returns ?? { kind: 'fields', properties }, []);
  }
  if (role === 'looksUp') {
    const filters = isResource(symbol) ? (symbol.state ?? symbol.identity) : undefined;
    return filters ? validate(context, value, { kind: 'fields', properties: filters }) : [];
  }
  const validateActive = (given: Value) =>
    validateSymbol(
      context,
      rules.mergesDefaults ? withoutIdleSubcharts(release, given, symbol.inputs) : given,
      symbol,
    );
  if (role === 'patches') {
    const findings = validateActive(asPatch(value, !rules.mergesDefaults));
    return findings.filter((it) => it.isSure || needsNoBase(it) || !('isOpen' in it.value));
  }
  // A list is not merged, so the layer that has it answers for all of it.
  if (rules.mergesDefaults)
    return validateActive(overDefaults(release, value, symbol.inputs)).filter(
      ({ path, line }) => line !== patchedIn || path.every((step) => typeof step === 'string'),
    );
  if (!isResource(symbol) && symbol.positional && value.kind === 'list')
    return validateSymbol(context, byPosition(value, symbol.inputs), symbol);
  if (symbol.kind !== 'provider' || rules.hasOneList) return validateSymbol(context, value, symbol);
  const inputs = [...release.configuration, ...symbol.inputs];
  // A stack keeps settings of any type as text.
  return validateSymbol(context, value, { ...symbol, inputs }).filter(
    (it) => it.kind !== 'type' || textOf(it.value) === undefined,
  );
}

/** Without what it deletes, and open to all that its base may add. */
function asPatch(value: Value, mergesLists: boolean): Value {
  const isKept = (it: Value) => !isNull(it) && textAt(it, '$patch') !== 'delete';
  if (value.kind === 'list' && mergesLists)
    return {
      ...value,
      items: value.items.filter(isKept).map((it) => asPatch(it, true)),
      isOpen: true,
    };
  if (value.kind !== 'object') return value;
  const kept = fieldsOf(value).filter(([name, field]) => !directive.test(name) && isKept(field));
  return mapChildren(withFields({ ...value, isOpen: true }, kept), (it) =>
    asPatch(it, mergesLists),
  );
}

const directive = /^\$(?:patch$|retainKeys$|setElementOrder\/|deleteFromPrimitiveList\/)/;

function byPosition({ line, items, isOpen }: Value & { kind: 'list' }, inputs: Property[]): Value {
  const isVariadic = inputs.at(-1)?.variadic;
  const given = isVariadic ? items.slice(0, inputs.length) : items;
  const fields = given.map((item, at) => [inputs[at]?.name ?? `argument ${at + 1}`, item] as const);
  return { kind: 'object', line, fields: new Map(fields), isOpen };
}

/** Follows the path that is read, as far as the schema names its steps. */
function judgeRead(context: Context, step: Value, shape: Shape, path: Path): Finding[] {
  const { release, symbol } = context;
  const [next] = childrenOf(step);
  if (!next || shape.kind === 'union' || shape.constraints?.freeForm) return [];
  const [[name] = []] = fieldsOf(step);
  const element = elementOf(shape);
  if (element) return judgeRead(context, next, element, [...path, name ?? 0]);
  const properties = propertiesIn(release, shape);
  if (!properties || name === undefined) return [];
  const [at, property] = [[...path, name], properties.get(name)];
  const isSure = isProved('properties', release, symbol, property);
  if (!property)
    return [findingAt(at, next, { kind: 'unknown-field', known: [...properties.keys()] }, isSure)];
  const { deprecation: reason } = property;
  const own = reason === undefined ? [] : findingAt(at, next, { kind: 'deprecated', reason });
  return [own, judgeRead(context, next, property.type, at)].flat();
}
