import type { Snippet } from '../../model/language.ts';
import { leavesOf } from '../../model/lookup.ts';
import { distinct } from '../../model/maps.ts';
import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { blocksOf } from '../../values/hcl/index.ts';
import { elementOf, propertiesIn, type Shape, taggedToken } from '../../values/shape.ts';
import { fieldOf, fieldsOf, itemsOf, type KeyStarts, type Value } from '../../values/tree.ts';
import { type Place, settingsIn } from './settings.ts';

/** Where an author's example names a property, or with an empty path the symbol itself. */
export interface AuthoredKey {
  start: number;
  end: number;
  symbol: ApiSymbol;
  path: Property[];
}

/** Those that the release declares, in order. */
export function authoredKeys(place: Place, snippet: Snippet): AuthoredKey[] {
  const { code, syntax } = snippet;
  const keyStarts: KeyStarts = new Map();
  const keys: AuthoredKey[] = [];

  function add(value: Value, name: string, symbol: ApiSymbol, path: Property[]): void {
    const at = keyStarts.get(value);
    const start = at === undefined ? -1 : at + Number(code[at] === '"');
    if (start >= 0 && name && code.startsWith(name, start))
      keys.push({ start, end: start + name.length, symbol, path });
  }

  function visit(value: Value, shape: Shape, symbol: ApiSymbol, above: Property[]): void {
    if (value.kind === 'list') {
      // A block that may stand only once has an object's type.
      const item = value.isBlocks && shape.kind !== 'array' ? shape : listElementOf(shape);
      if (item) for (const each of value.items) visit(each, item, symbol, above);
      return;
    }
    const options = optionsFor(value, shape);
    const [map] = options.filter((it) => it.kind === 'map');
    for (const [name, field] of fieldsOf(value)) {
      const property = propertyAmong(place.release, options, name);
      if (!property) {
        if (map && options.length === 1) visit(field, map.element, symbol, above);
        continue;
      }
      const path = [...above, property];
      const written = field.kind === 'list' && field.isBlocks ? field.items : [field];
      for (const each of written) add(each, name, symbol, path);
      visit(field, property.type, symbol, path);
    }
    if (syntax !== 'hcl') return;
    for (const { labels, body } of blocksOf(value, 'dynamic', 1)) {
      const property = propertyAmong(place.release, options, labels[0] ?? '');
      const content = fieldOf(body, 'content');
      if (!property || itemsOf(content).length === 0) continue;
      add(body, property.name, symbol, [...above, property]);
      if (content) visit(content, property.type, symbol, [...above, property]);
    }
  }

  for (const { symbol, inputs, named } of settingsIn(place, snippet, keyStarts)) {
    if (named) add(named, symbol.name, symbol, []);
    if (inputs) visit(inputs, { kind: 'fields', properties: symbol.inputs }, symbol, []);
  }
  // An alias sets the keys of its anchor again. They lead to where they are written.
  return distinct(keys.reverse(), ({ start }) => start).sort((a, b) => a.start - b.start);
}

function listElementOf(shape: Shape): Shape | undefined {
  const members = shape.kind === 'union' ? shape.members : [shape];
  const [only, other] = members.filter(({ kind }) => kind === 'array');
  return other ? undefined : elementOf(only);
}

/** What an object may be: the member of a union that it names, else any that holds fields. */
function optionsFor(value: Value, shape: Shape): Shape[] {
  if (shape.kind !== 'union') return [shape];
  const token = taggedToken(shape, value);
  const tagged = leavesOf(shape).find((it) => it.kind === 'named' && it.token === token);
  if (tagged) return [tagged];
  return shape.members
    .flatMap((member) => optionsFor(value, member))
    .filter(({ kind }) => kind === 'named' || kind === 'map');
}

/** Nothing, where the name could be that of several. */
function propertyAmong(release: Release, options: Shape[], name: string): Property | undefined {
  const found = options.flatMap((option) => propertiesIn(release, option)?.get(name) ?? []);
  return found.length === 1 ? found[0] : undefined;
}
