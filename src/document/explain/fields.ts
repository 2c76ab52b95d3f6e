import { namedTypesIn } from '../../model/lookup.ts';
import { groupBy } from '../../model/maps.ts';
import type { EnumType, NamedType } from '../../model/types.ts';
import { type PathStep, stepsBelow } from '../../query/property-path.ts';
import type { Field, FieldList } from '../answer.ts';
import type { Row } from '../blocks.ts';
import type { PageContext } from '../page-context.ts';
import { selectorsOf } from '../rows/facts.ts';
import { enumRowsOf, rowsOf } from '../rows/index.ts';
import { type Fact, wordsIn } from '../text.ts';

/** What a tree says of a field beside its name and type. */
const factsInTree: Fact['kind'][] = ['constant', 'default', 'values'];

/** Makes the fields of one explanation. A tree lists each type once, as types may recur. */
export class Fields {
  readonly #page: PageContext;
  readonly #isTree: boolean;
  readonly #listedAt = new Map<unknown, string>();

  constructor(page: PageContext, isTree = false) {
    this.#page = page;
    this.#isTree = isTree;
  }

  /** What is required comes first, unless the order means something. */
  list(title: string, steps: PathStep[], { isOrdered = false, above = '' } = {}): FieldList[] {
    const rank = ({ property, site }: PathStep) =>
      Number(site.side === 'input' && property.required);
    const sorted = isOrdered ? steps : steps.toSorted((a, b) => rank(b) - rank(a));
    const fields = sorted.flatMap((step) => this.#withTree(step, above));
    return fields.length > 0 ? [this.#listOf(title, fields)] : [];
  }

  outputs(title: string, steps: PathStep[], again: PathStep[]): FieldList[] {
    const [{ fields } = { fields: [] }] = this.list(title, steps);
    const repeats = again.map((step) => this.#nameOf(step));
    return fields.length + repeats.length > 0 ? [{ ...this.#listOf(title, fields), repeats }] : [];
  }

  one(step: PathStep): Field[] {
    const { property, site } = step;
    const childCount = stepsBelow(this.#page.context.release, step).length;
    const rows = rowsOf(this.#page, [{ property, anchor: '', branches: [] }], site);
    return rows.map((row) => fieldOf(row, childCount));
  }

  /** A list for each object type that a step's property can hold. */
  below(title: string, step: PathStep, above = ''): FieldList[] {
    const { context } = this.#page;
    const { property, site } = step;
    const byType = groupBy(
      stepsBelow(context.release, step),
      (each) => each.site.owner as NamedType,
    );
    for (const type of byType.keys())
      if (!this.#listedAt.has(type)) this.#listedAt.set(type, above || this.#nameOf(step));
    return [...byType].flatMap(([type, steps]) => {
      const selectors = selectorsOf(context, property.type, type, site.side);
      const name = wordsIn(context.spell((spelling) => spelling.typeName(type, site.side)));
      const when =
        selectors.length > 0 ? `, for ${selectors.map((it) => wordsIn(it)).join(' or ')}` : '';
      return this.list(byType.size > 1 ? `${title || 'Fields'} of ${name}${when}` : title, steps, {
        above,
      });
    });
  }

  /** The names of the members of each enum that a step's property can hold. */
  enumsOf({ property }: PathStep): FieldList[] {
    const types = namedTypesIn(this.#page.context.release, property.type);
    return types.flatMap((type) => (type.kind === 'enum' ? this.members(type) : []));
  }

  members(type: EnumType): FieldList {
    const rows = enumRowsOf(this.#page, type, type.members);
    const fields = rows.map((row) => fieldOf(row, 0));
    return this.#listOf(`Members of ${wordsIn(this.#page.context.nameOf(type))}`, fields);
  }

  #listOf(title: string, fields: Field[]): FieldList {
    return { kind: 'fields', title, fields, isTree: this.#isTree };
  }

  #withTree(step: PathStep, above: string): Field[] {
    const fields = this.one(step);
    if (!this.#isTree) return fields;
    const owners = stepsBelow(this.#page.context.release, step).map(({ site }) => site.owner);
    const isListed = owners.every((owner) => this.#listedAt.has(owner));
    const sameAs = isListed ? this.#listedAt.get(owners[0]) : undefined;
    const path = (above && `${above}.`) + this.#nameOf(step);
    const lists = isListed ? [] : this.below('', step, path);
    return fields.map((field) => {
      const facts = field.head().facts.filter(({ kind }) => factsInTree.includes(kind));
      return { ...field, tree: { facts, lists, sameAs } };
    });
  }

  #nameOf({ property, site }: PathStep): string {
    return wordsIn(this.#page.context.spell((spelling) => spelling.propertyName(property, site)));
  }
}

function fieldOf(row: Row, childCount: number): Field {
  const type = (row.head().type[0]?.value ?? []).map(({ text }) => text).join('');
  return { ...row, type, childCount };
}
