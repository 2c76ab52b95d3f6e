// Makes the model of a chart's values from its keys and its schema.
import type { Constraints } from '../../../model/constraints.ts';
import type { Basis, Knowledge } from '../../../model/knowledge.ts';
import { distinct } from '../../../model/maps.ts';
import { InputError } from '../../../model/problem.ts';
import type { Property } from '../../../model/property.ts';
import {
  anyType,
  isAny,
  type ObjectType,
  scalarTypes,
  type TypeRef,
  unionOf,
} from '../../../model/types.ts';
import { defined, nonEmpty, unlessEmpty } from '../defined.ts';
import { isRecord } from '../documents/values.ts';
import { coreTypeOfValues, markCoreType } from '../kubernetes/core-types.ts';
import { defaultOf, hasKeyBelow, hidesKeys, keyOf, type Key } from './key.ts';
import * as schemas from './schema.ts';
import type { Schema } from './schema.ts';

/** References can make a small schema describe keys without end. */
const maxPlaces = 200_000;

/** Users choose the keys of these maps, whatever the defaults hold. */
const ownKeys = /(?:annotations|labels|nodeSelector)$/i;
/** Templates commonly pass these on whole, so the defaults list only some of their keys. */
const passedOn =
  /^global$|(?:resources|securityContext|affinity|probe|strategy|config|configuration|env|params|files|spec)$|\.(?:ya?ml|ini|toml)$/i;

const typeWords: Record<string, string> = {
  int: 'integer',
  float: 'number',
  bool: 'boolean',
  list: 'array',
  dict: 'object',
  map: 'object',
};

interface Place {
  key: Key;
  schema: Schema;
  path: string[];
  /** Something above it takes keys that nothing lists. */
  isFree?: boolean;
  /** It is in a subchart that is not at hand. */
  isUnknown?: boolean;
  section?: string;
}

export class ValuesModel {
  readonly types = new Map<string, ObjectType>();
  readonly inputs: Property[];
  readonly known: Knowledge;
  readonly constraints: Constraints | undefined;
  readonly #file: string;
  #places = 0;

  constructor(key: Key, schema: Schema, file: string) {
    this.#file = file;
    const place = { key, schema, path: [] };
    this.inputs = this.#properties(place);
    this.constraints = unlessEmpty({ unlisted: unlistedIn(place, this.inputs) });
    this.known = { properties: basisOfKeys(place) };
  }

  #properties(place: Place): Property[] {
    const { key, schema, path } = place;
    const conditional = schemas.conditionalParts(schema);
    const declared = new Set(schemas.namesIn(schema));
    const required = new Set(schemas.requiredIn(schema));
    const isClosed = schemas.isClosed(schema);
    const names = [...key.keys.keys(), ...declared, ...required, ...schemas.namesIn(conditional)];
    return [...new Set(names)].flatMap((name) => {
      const inner = key.keys.get(name) ?? keyOf();
      const isRefused = isClosed && !declared.has(name) && inner.value === undefined;
      if (inner.isHidden || isRefused) return [];
      const { subchart } = inner;
      const at = {
        ...place,
        key: inner,
        schema: [...schemas.schemaOfKey(schema, name), ...(subchart?.schema ?? [])],
        path: [...path, name],
        isUnknown: subchart ? !subchart.isAtHand : place.isUnknown,
      };
      const described = [...at.schema, ...schemas.schemaOfKey(conditional, name)];
      return this.#property(name, at, required.has(name), described);
    });
  }

  #property(name: string, place: Place, isDemanded: boolean, described: Schema): Property {
    const { key, schema } = place;
    const section = sectionOf(key) ?? place.section;
    const type = this.#type({ ...place, section });
    const value = defaultOf(key);
    const inner = type.kind === 'named' ? this.types.get(type.token)?.properties : undefined;
    const isFilled = value !== undefined && (value !== null || type.constraints?.nullable === true);
    // A default that lacks a required key is of no use until the user completes it.
    const isUnfinished = isFilled && !key.subchart?.switches && inner?.some((it) => it.required);
    const description = descriptionOf(key, described);
    const isDeprecated =
      schema.some(({ own }) => own.raw.deprecated === true) ||
      /^\W*deprecated\b/i.test(description ?? '');
    return defined<Property>({
      name,
      type,
      required: (isDemanded && !isFilled) || isUnfinished === true,
      description,
      section: section === place.section ? undefined : section,
      deprecation: isDeprecated ? '' : undefined,
      default: inner?.length || (isDemanded && !isFilled) ? undefined : value,
      requiredWithDefault: (isDemanded && isFilled && !isUnfinished) || undefined,
      switches: key.subchart?.switches,
      example: key.example,
      known: { properties: basisOfType(place) },
    });
  }

  #type(place: Place): TypeRef {
    if (++this.#places > maxPlaces) {
      const message = `The chart describes over ${maxPlaces.toLocaleString('en')} values.`;
      throw new InputError({ file: this.#file, message, hint: 'Nest fewer references.' });
    }
    const { schema } = place;
    const alternatives = typedAlternatives(schema);
    if (alternatives)
      return eitherOf(alternatives.map((it) => this.#type({ ...place, schema: it })));
    const names = schemas.typesIn(schema) ?? [guessType(place)];
    const shapes = names.filter((it) => it !== 'null').map((it) => this.#shape(it, place));
    const nullable = (names.includes('null') && schemas.typesIn(schema) && true) || undefined;
    return constrained(eitherOf(shapes), { ...schemas.constraintsIn(schema), nullable });
  }

  #shape(type: string, place: Place): TypeRef {
    if (type === 'object') return this.#object(place);
    if (type === 'array') {
      const { item } = place.key;
      const key = item && hasKeyBelow(item, (it) => it.isTagged) ? item : keyOf();
      const schema = schemas.schemaOfItems(place.schema);
      // The items of a default show only some of the keys that an item may have.
      const isFree = schemas.namesIn(schema).length === 0;
      return { kind: 'array', element: this.#type({ ...place, key, schema, isFree }) };
    }
    const name = scalarTypes.find((scalar) => scalar === type);
    return name ? { kind: 'primitive', name } : anyType;
  }

  #object(place: Place): TypeRef {
    const { key, schema, path } = place;
    const name = path.at(-1) ?? '';
    const others = schemas.schemasOfOtherKeys(schema);
    const isClosed = schemas.isClosed(schema);
    const isMap = key.keys.size === 0 || ownKeys.test(name) || others.length > 0 || place.isUnknown;
    const isListed =
      isClosed ||
      schemas.namesIn(schema).length + schemas.requiredIn(schema).length > 0 ||
      hasKeyBelow(key, (it) => it.description);
    if (isMap && !isListed) {
      const elements = others.map((it) => this.#type({ key: keyOf(), schema: it, path }));
      return { kind: 'map', element: eitherOf(elements) };
    }
    const isFree = !isClosed && (place.isFree === true || isPassedOn(name, key));
    const properties = this.#properties({ ...place, isFree: isFree && !key.subchart });
    let token = `values#${path.join('.')}`;
    // A key may hold a dot, so two places can have one path.
    while (this.types.has(token)) token += '~';
    const type = defined<ObjectType>({
      kind: 'object',
      token,
      name: path.join('.'),
      module: '',
      anonymous: true,
      properties,
      coreType: coreTypeOfValues(name, properties),
      hasHiddenFields: hidesKeys(key),
      known: { properties: basisOfKeys(place) },
    });
    if (schema.length > 0) markCoreType(type, this.types);
    this.types.set(token, type);
    const isEmptyByDefault = isRecord(key.value) && Object.keys(key.value).length === 0;
    const takesMore =
      isFree ||
      ownKeys.test(name) ||
      place.isUnknown === true ||
      schemas.invitesKeys(schema) ||
      (isEmptyByDefault && !key.subchart);
    return constrained(
      { kind: 'named', token },
      { freeForm: (takesMore && !isClosed) || undefined, unlisted: unlistedIn(place, properties) },
    );
  }
}

/** By its name, by keys that no template would spell out, or by being described only as a whole. */
function isPassedOn(name: string, key: Key): boolean {
  if (key.subchart) return false;
  const isWhole = key.isTagged === true && !hasKeyBelow(key, (it) => it.description);
  return passedOn.test(name) || isWhole || [...key.keys.keys()].some((it) => /[./]/.test(it));
}

function unlistedIn({ key, schema }: Place, listed: Property[]): string[] | undefined {
  const mentions = schemas.isClosed(schema) ? [] : (key.mentions ?? []);
  const hidden = [...key.keys].flatMap(([name, inner]) => (inner.isHidden ? name : []));
  const names = distinct([...hidden, ...mentions]);
  return nonEmpty(names.filter((name) => !listed.some((it) => it.name === name)));
}

function basisOfKeys({ schema, isUnknown }: Place): Basis {
  return schemas.isClosed(schema) ? 'schema' : isUnknown ? 'unknown' : 'docs';
}

function basisOfType({ schema, isUnknown }: Place): Basis {
  if (isUnknown && !schemas.isClosed(schema)) return 'unknown';
  return (schemas.typesIn(schema) ?? typedAlternatives(schema)) ? 'schema' : 'docs';
}

/** The branches, where they give the value its type and do not just test an object's keys. */
function typedAlternatives(schema: Schema): Schema[] | undefined {
  if (schemas.namesIn(schema).length > 0 || schemas.constraintsIn(schema).choices) return undefined;
  const alternatives = schemas.alternativesOf(schema);
  const areTyped = alternatives.length > 0 && alternatives.every((it) => schemas.typesIn(it));
  return areTyped ? alternatives : undefined;
}

function guessType({ key, schema }: Place): string {
  if (key.keys.size > 0 || key.subchart || schemas.namesIn(schema).length > 0) return 'object';
  const stated = key.type && (typeWords[key.type] ?? key.type);
  if (key.value === undefined || key.value === null)
    return stated ?? schemas.jsonTypeOf(key.example ?? null);
  return stated === 'integer' && Number.isInteger(key.value)
    ? stated
    : schemas.jsonTypeOf(key.value);
}

function descriptionOf({ description, isTagged }: Key, schema: Schema): string | undefined {
  const own = schemas.textIn(schema, 'description');
  if (!own || !description) return description ?? own;
  const wordsOf = (text: string) => text.toLowerCase().replace(/\W+/g, '');
  if (wordsOf(description).includes(wordsOf(own))) return description;
  if (wordsOf(own).includes(wordsOf(description))) return own;
  return (isTagged ? [description, own] : [own, description]).join('\n\n');
}

/** A map without a section is in the one that all its keys are in. */
function sectionOf(key: Key): string | undefined {
  if (key.section !== undefined || key.subchart) return key.section;
  const [first, ...others] = new Set([...key.keys.values()].map(sectionOf));
  return others.length === 0 ? first : undefined;
}

function constrained(type: TypeRef, more: Constraints): TypeRef {
  return defined({ ...type, constraints: unlessEmpty({ ...type.constraints, ...defined(more) }) });
}

function eitherOf(types: TypeRef[]): TypeRef {
  const members = types.filter((it) => !(isAny(it) && it.constraints?.nullable));
  return constrained(unionOf(distinct(members)), {
    nullable: types.some((it) => it.constraints?.nullable) || undefined,
  });
}
