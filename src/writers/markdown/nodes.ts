import type { BlockContent, Heading, List, Node, Parent, PhrasingContent } from 'mdast';
import type { RootContent, Table, TableRow } from 'mdast';
import { paragraph, text } from '../../prose/nodes.ts';

/** A place that links lead to, under its name on the site. It is a child of a heading or paragraph. */
export interface Anchor extends Node {
  type: 'anchor';
  name: string;
}

export interface Callout extends Parent {
  type: 'callout';
  tone: 'note' | 'tip' | 'warning' | 'danger';
  title: string;
}

/** What the reader can open and close. */
export interface Fold extends Parent {
  type: 'fold';
  title: string;
  isOpen: boolean;
}

/** The same thing in several languages. The first is open. */
export interface Tabs extends Parent {
  type: 'tabs';
  children: Fold[];
}

declare module 'mdast' {
  interface PhrasingContentMap {
    anchor: Anchor;
  }
  interface RootContentMap {
    anchor: Anchor;
    callout: Callout;
    fold: Fold;
    tabs: Tabs;
  }
}

export type Line = PhrasingContent[];

export const anchor = (name: string): Anchor => ({ type: 'anchor', name });
export const strong = (children: Line): PhrasingContent => ({ type: 'strong', children });
export const emphasis = (children: Line): PhrasingContent => ({ type: 'emphasis', children });
export const inlineCode = (value: string): PhrasingContent => ({ type: 'inlineCode', value });

export function link(url: string | undefined, children: Line): Line {
  return url === undefined ? children : [{ type: 'link', url, children }];
}

export function heading(depth: number, children: Line, name?: string): Heading {
  return {
    type: 'heading',
    depth: Math.min(depth, 6) as Heading['depth'],
    children: name === undefined ? children : [anchor(name), ...children],
  };
}

/** Leaves out the lines that are empty. */
export function joined(lines: Line[], separator: string | PhrasingContent = ' · '): Line {
  const between = typeof separator === 'string' ? text(separator) : separator;
  const all: Line = [];
  for (const line of lines) {
    if (all.length > 0 && line.length > 0) all.push(between);
    for (const node of line) all.push(node);
  }
  return all;
}

export function paragraphOf(line: Line): RootContent[] {
  return line.length > 0 ? [paragraph(line)] : [];
}

export function codeList(values: string[], separator = ', '): Line {
  return joined(
    values.map((value) => [inlineCode(value)]),
    separator,
  );
}

export function bullets(lines: Line[]): List[] {
  return list(lines.map((line) => [paragraph(line)]));
}

export function list(items: RootContent[][], { isTight = false } = {}): List[] {
  const spread = !isTight && items.some((item) => item.length > 1);
  const children = items.map((item) => ({
    type: 'listItem' as const,
    spread,
    children: item as BlockContent[],
  }));
  return items.length > 0 ? [{ type: 'list', spread, children }] : [];
}

/** A column in which no row has anything is left out. */
export function table(titles: Line[], rows: Line[][], { keepsEmpty = false } = {}): Table[] {
  const columns = [...titles.keys()].filter(
    (at) => keepsEmpty || rows.some((row) => row[at]?.length),
  );
  const children = [titles, ...rows].map((row) => tableRow(columns.map((at) => row[at] ?? [])));
  return columns.length > 0 ? [{ type: 'table', children }] : [];
}

export function tableRow(cells: Line[]): TableRow {
  return { type: 'tableRow', children: cells.map((children) => ({ type: 'tableCell', children })) };
}
