import { readFileSync } from 'node:fs';
import { basename, relative } from 'node:path';
import { objectTypesIn } from '../../../src/model/lookup.ts';
import type { Property } from '../../../src/model/property.ts';
import type { Release } from '../../../src/model/release.ts';
import type { ApiSymbol } from '../../../src/model/symbol.ts';
import { filesIn } from '../uses/upgrade.ts';
import { fieldsInSchema } from './schema.ts';

/** A field that is shown, and that the schema lacks. */
interface Stray {
  field: string;
  /**
   * `misplaced`: the symbol has the name elsewhere. `docs`: it has not, and its page lists the name
   * as a field, or the page's whole symbol or block is wrong. `invented`: neither.
   */
  fault: 'misplaced' | 'docs' | 'invented';
  /** The file, line and text that name it. */
  source: string;
}

/** The kinds that tofu's schema has fields for, and the folders of their pages. */
const folders: Partial<Record<ApiSymbol['kind'], RegExp>> = {
  provider: /docs\/index\./,
  resource: /docs\/(?:r|resources)\//,
  dataSource: /docs\/(?:d|data-sources)\//,
  ephemeralResource: /docs\/ephemeral[\w-]*\//,
};

/** Compares the fields that were read from a checkout's docs with those of the real schema. */
export function judgeFields(release: Release, checkout: string, schemaFile: string) {
  const schema = fieldsInSchema(schemaFile);
  const pages = filesIn(checkout, /\.(?:md|markdown)$/).map((file) => ({
    file: relative(checkout, file),
    text: readFileSync(file, 'utf8'),
  }));
  const strays: Stray[] = [];
  const unfound = new Set(
    [...schema].flatMap(([address, paths]) => [...paths].map((path) => `${address}.${path}`)),
  );
  const inSchema = unfound.size;
  let shown = 0;

  for (const symbol of release.symbols) {
    const folder = folders[symbol.kind];
    if (!folder) continue;
    const address = symbol.kind === 'provider' ? 'provider' : symbol.token;
    const real = schema.get(address);
    const names = new Set([...(real ?? [])].map(nameOf));
    const inFolder = pages.filter(({ file }) => folder.test(file));
    const named = inFolder.filter(({ file }) =>
      [symbol.name, symbol.name.replace(/^[^_]+_/, ''), 'index'].includes(
        basename(file).split('.')[0],
      ),
    );
    const titled = new RegExp(`^(?:#|page_title:).*\\b${symbol.name}\\b`, 'm');
    const own =
      named.length > 0
        ? named
        : inFolder.filter(({ text }) => titled.test(text.replaceAll('\\', '')));
    const lines = own.flatMap(({ file, text }) =>
      text.split('\n').map((line, at) => ({ place: `${file}:${at + 1}`, text: line })),
    );

    const faults = new Map<string, Stray['fault']>();
    for (const path of new Set(pathsOf(release, [...symbol.inputs, ...symbol.outputs]))) {
      shown++;
      if (unfound.delete(`${address}.${path}`)) continue;
      const name = nameOf(path);
      const listing = lines.find(({ text }) => listsField(text, name));
      const line =
        listing ??
        lines.find(({ text }) => text.includes(`\`${name}\``)) ??
        lines.find(({ text }) => text.includes(name));
      let fault: Stray['fault'] = listing ? 'docs' : 'invented';
      if (names.has(name)) fault = 'misplaced';
      if (!real) fault = named.length > 0 ? 'docs' : 'invented';
      fault = faults.get(path.split('.').slice(0, -1).join('.')) ?? fault;
      faults.set(path, fault);
      const source = line ? `${line.place}: ${line.text.trim().slice(0, 100)}` : 'on no line';
      strays.push({ field: `${address}.${path}`, fault, source });
    }
  }
  return { shown, strays, inSchema, unfound: [...unfound] };
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('.') + 1);
}

function pathsOf(release: Release, properties: Property[]): string[] {
  return properties.flatMap(({ name, type }) => [
    name,
    ...objectTypesIn(release, type)
      .flatMap((object) => pathsOf(release, object.properties))
      .map((path) => `${name}.${path}`),
  ]);
}

/** An indented item with no flag or type may as well be one of a field's values. */
function listsField(text: string, name: string): boolean {
  const item = /^(\s*)[-*+]\s+[*`[]*([\w.-]+)[*`]*(.*)/.exec(text);
  if (!item || nameOf(item[2]) !== name) return false;
  const [, indent, , rest] = item;
  const isMarked = /\((?:optional|required|computed|string|number|bool|block|list|set|map)/i;
  return isMarked.test(rest) || (indent.length < 2 && /^\s*[-–—:]/.test(rest));
}
