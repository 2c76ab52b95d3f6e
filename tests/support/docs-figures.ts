import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pagesBySymbol } from '../../src/input/overlays/terraform-docs/index.ts';
import { placeLists } from '../../src/input/overlays/terraform-docs/place.ts';
import { childrenOf, type Entry, isMarked } from '../../src/input/readers/terraform-docs/entry.ts';
import { docsFilesIn } from '../../src/input/readers/terraform-docs/files.ts';
import { listsOf } from '../../src/input/readers/terraform-docs/lists.ts';
import { readPage } from '../../src/input/readers/terraform-docs/page.ts';
import { sourceFile } from '../../src/input/sources/source-files.ts';
import {
  objectTypesIn,
  propertiesOf,
  propertiesOfType,
  reachableTypes,
  typeRefsOf,
} from '../../src/model/lookup.ts';
import type { Property } from '../../src/model/property.ts';
import type { Release } from '../../src/model/release.ts';
import { textsIn } from '../../src/model/sections.ts';
import type { SourceFile } from '../../src/model/source-file.ts';

export function docsOf(repository: string): SourceFile[] {
  return readdirSync(repository, { recursive: true, encoding: 'utf8' })
    .filter((path) => /^(?:website\/)?docs\/.*\.(?:md|markdown)$/.test(path))
    .map((path) => sourceFile(join(repository, path), path, path));
}

/** Each listed argument and attribute, with the properties that it reached. */
export function placementsOf(release: Release, docs: SourceFile[]) {
  const pages = pagesBySymbol(release, docsFilesIn(docs).map(readPage));
  const found = new Map<Entry, { file: string; entry: Entry; reached: string[] }>();
  const withNested = (entry: Entry): Entry[] => [
    entry,
    ...childrenOf(entry).filter(isMarked).flatMap(withNested),
  ];
  for (const [symbol, page] of pages) {
    const lists = listsOf(page);
    for (const entry of lists.flatMap(({ entries }) => entries.flatMap(withNested))) {
      if (!found.has(entry)) found.set(entry, { file: page.file.path, entry, reached: [] });
    }
    for (const { path, entries } of placeLists(release, symbol, lists).targets) {
      for (const entry of entries) found.get(entry)?.reached.push(path.join('.'));
    }
  }
  return [...found.values()];
}

/** Headings and sentences that only announce a list, and the signature that a page has anyway. */
const frame = new RegExp(
  [
    /^#+ .*(?:Reference|Schema|Signature|Arguments?|Attributes?|Options|Structure|Required|Optional|Read-Only|`)/,
    /^(?:Required|Optional|Read-Only):$|^```text$|^\w+\(.*\) \w+$|^-?(?:are )?exported:$/,
    /^[-*]?(?:In addition|The following|Support the following|The attributes|No (?:additional )?attributes|This data source has no)[\w\s,-]*[:.*]?$/,
    /^(?:The |Each |An? )?(?:optional )?(?:`[\w.]+`,? (?:and )?)+(?:configuration )?(?:(?:sub)?blocks?|object)? ?(?:supports?|contains|accepts|exports?)?(?: the following(?: arguments| attributes| fields)?)?[ :-]*$|^The `\w+`$/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** The lines of the pages whose words the model lacks. It does not use the parser's blocks. */
export function lostLines(release: Release, docs: SourceFile[]): string[] {
  // A link within the page is redirected to a row.
  const bare = (text = '') => text.replace(/\]\(#[^()]*\)|[^\p{L}\d]/gu, '');
  const pages = docsFilesIn(docs).map(readPage);
  const subjects = [...pagesBySymbol(release, pages)];
  return pages.flatMap((page) => {
    const holders = subjects
      .filter(([, own]) => own === page)
      .flatMap(([symbol]) => [
        symbol.kind === 'provider' ? release : symbol,
        ...propertiesOf(symbol),
        ...[...reachableTypes(release, typeRefsOf(symbol))].flatMap(propertiesOfType),
      ]);
    const texts = holders.length > 0 ? holders : (release.articles ?? []);
    if (texts.some(({ description }) => description === page.body)) return [];
    const kept = bare(texts.flatMap(textsIn).join(''));
    return page.body
      .replace(/<!--[^]*?-->/g, '')
      .split('\n')
      .filter((line) => !kept.includes(bare(line)) && !kept.includes(bare(withoutFrame(line))))
      .filter((line) => !frame.test(line.replace(/<[^<>]*>/g, '').trim()))
      .map((line) => `${page.file.path}: ${line}`);
  });
}

/** Takes out what the rows of a page stand for: names, flags, types and pointers to nested lists. */
function withoutFrame(line: string): string {
  return line
    .replace(/<!--.*-->|<a (?:name|id)[^<>]*>(?:<\/a>)?|\(see \[below for nested schema.*/g, '')
    .replace(/Structure is \[?documented below(?:\]\(#[^()]*\))?/, '')
    .replace(
      /^\s*(?:[-*+]|\d+\.) +(?:[*[]*`[^`]+`(?:\]\(#[^()]*\))?\**(?:,? (?:or|and) |[ ,/]*))+/,
      '',
    )
    .replace(/^(?:\s*[-*] +[\w*\\]+)?[\s:–—-]*`?\((?:[^()]|\([^()]*\))*\)/, '');
}

/** The name, nesting, type and flags of every attribute, by its path. */
export function shapesOf(release: Release): Map<string, string> {
  const shapes = new Map<string, string>();
  function add(parent: string, property: Property, readOnly = property.readOnly): void {
    const { name, type, required, block, secret, writeOnly, deprecation } = property;
    const flags = { required: required && !readOnly, readOnly, block, secret, writeOnly };
    const shape = { type, ...flags, isDeprecated: deprecation !== undefined };
    shapes.set(`${parent}.${name}`, JSON.stringify(shape));
    for (const member of objectTypesIn(release, type).flatMap(propertiesOfType)) {
      add(`${parent}.${name}`, member);
    }
  }
  for (const { token, inputs, outputs } of release.symbols) {
    for (const output of outputs) add(token, output, true);
    for (const input of inputs) add(token, input);
  }
  return shapes;
}
