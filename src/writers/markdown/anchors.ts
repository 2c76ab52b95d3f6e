import Slugger from 'github-slugger';
import type { Nodes, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { Claims } from '../../routes/names.ts';
import type { Flavour } from './flavour.ts';

/** The ids of one file. */
export class FileAnchors {
  readonly #flavour: Flavour;
  readonly #claims = Claims.ofPaths();
  readonly #slugger = new Slugger();
  readonly #ids = new Map<string, string>();
  /** The ids that the platform gives to headings by itself. */
  readonly #implied = new Set<string>();

  constructor(flavour: Flavour) {
    this.#flavour = flavour;
  }

  /** Gives out the ids of a page. `scope` tells it from the file's other pages. */
  add(nodes: RootContent[], scope: string): void {
    const names: string[] = [];
    const visit = (node: Nodes) => {
      if (node.type === 'heading') this.#addHeading(node, scope);
      if (node.type === 'heading' || node.type === 'paragraph') {
        for (const it of node.children)
          if (it.type === 'anchor') names.push(scoped(scope, it.name));
      } else if (node.type !== 'table' && 'children' in node) node.children.forEach(visit);
    };
    nodes.forEach(visit);
    for (const name of names) {
      if (!this.#ids.has(name)) this.#ids.set(name, this.#claims.claim(this.#wanted(name)));
    }
  }

  /** What to write at an anchor, unless the platform does. */
  markOf(scope: string, anchor: string): string | undefined {
    const id = this.#ids.get(scoped(scope, anchor));
    return id === undefined || this.#implied.has(id) ? undefined : id;
  }

  /** A row of an object that is listed under another path is found by the row that holds it. */
  targetOf(scope: string, anchor: string): string | undefined {
    const id = this.#ids.get(scoped(scope, anchor));
    if (id !== undefined || anchor === '') return id;
    return this.targetOf(scope, anchor.slice(0, Math.max(anchor.lastIndexOf('.'), 0)));
  }

  /** No row may have the id that a platform makes of a heading's words. */
  #addHeading(heading: Extract<Nodes, { type: 'heading' }>, scope: string): void {
    const [first] = heading.children;
    const name = first?.type === 'anchor' ? scoped(scope, first.name) : undefined;
    const hasOwnId = Boolean(this.#flavour.headingId);
    if (hasOwnId && name !== undefined) return;
    const words = toString(heading);
    const slug = this.#slugger.slug(words);
    if (this.#claims.has(slug)) return;
    this.#claims.claim(slug);
    // The platforms agree on plain words, the first time that they occur.
    const isCertain = /^\w+(?:[ -]\w+)*$/.test(words) && slug.length === words.length;
    if (name === undefined) return;
    const wanted = this.#wanted(name);
    if (wanted === slug && isCertain) this.#implied.add(slug);
    if (wanted.toLowerCase() === slug && (isCertain || wanted !== slug))
      this.#ids.set(name, wanted);
  }

  /** Only characters that every platform takes in an id and in a link. */
  #wanted(name: string): string {
    const id = /^\w+(?:\.\w+)*$/.test(name)
      ? name
      : name
          .replaceAll('()', '')
          .replace(/[^\w.]+/g, '-')
          .replace(/\.{2,}/g, '.')
          .replace(/^[-.]+|[-.]+$/g, '');
    return (this.#flavour.lowersAnchors ? id.toLowerCase() : id) || 'item';
  }
}

function scoped(scope: string, anchor: string): string {
  return scope ? `${scope} ${anchor}` : anchor;
}
