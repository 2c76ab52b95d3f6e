import { isProved, type Knowledge } from '../model/knowledge.ts';
import { envelope } from '../model/kubernetes.ts';
import { indexOf, isResource, positionsOf } from '../model/lookup.ts';
import { memoize } from '../model/maps.ts';
import type { Property } from '../model/property.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { EnumType, TypeRef, UnionRef } from '../model/types.ts';
import { judgeKeywords, judgeRepeats, judgeRules } from './constraints.ts';
import { findingAt, isError, type Fault, type Finding, type Path } from './finding.ts';
import { kindsOf, propertiesIn, taggedToken, type Shape } from './shape.ts';
import { kindOf } from './specimen.ts';
import { stored, unwritten, type Context } from './stored.ts';
import { isNull, itemsOf, toJson, type ObjectValue, type Value } from './tree.ts';

/** Judges what a file declares for a resource, or passes to a function by name. */
export function validateSymbol(context: Context, value: Value, symbol: ApiSymbol): Finding[] {
  const { constraints, kubernetes } = isResource(symbol) ? symbol : {};
  // A module's outputs have names of their own.
  const properties = symbol.kind === 'module' ? symbol.inputs : attributesOf(symbol);
  const shape: Shape = { kind: 'fields', properties, constraints };
  const keepsUnknownFields = kubernetes?.preservesUnknownFields;
  const judge = new Judge({ ...context, symbol, keepsUnknownFields });
  judge.deprecation(value, symbol, []);
  return judge.value(stored(context, value, shape), shape, []).findings;
}

export function validate(context: Context, value: Value, shape: Shape): Finding[] {
  return new Judge(context).value(stored(context, value, shape), shape, []).findings;
}

/** Outputs and inputs as one list, in which an input takes the place of its namesake. */
export const attributesOf = memoize(({ inputs, outputs }: ApiSymbol): Property[] => [
  ...outputs.map((output) => ({ ...output, required: false, readOnly: true })),
  ...inputs,
]);

/** Where defaults are merged, one that is not there by now has been deleted. */
const isNeeded = (it: Property, { rules }: Context) =>
  rules.mergesDefaults
    ? it.required || it.requiredWithDefault
    : it.required && !it.readOnly && it.default === undefined;

/** Goes through a stored value. */
class Judge {
  readonly findings: Finding[] = [];
  readonly #context: Context;
  #errors = 0;
  /** Whether a schema proves the place that is being judged. Docs may be wrong about it. */
  #isProved: boolean;

  constructor(context: Context) {
    this.#context = context;
    this.#isProved = isProved('properties', context.release, context.symbol);
  }

  value(value: Value, shape: Shape, path: Path): this {
    // What is wrong with a default is not the user's fault.
    if (value.line === unwritten || isNull(value)) return this;
    const errors = this.#errors;
    const { constraints } = shape;
    if (!this.#hasShape(value, shape, path) || !constraints) return this;
    this.#add(judgeKeywords(value, constraints, path));
    // Rules count on a value that is otherwise sound.
    if (constraints.rules && this.#errors === errors)
      this.#add(judgeRules(this.#context, value, shape, constraints.rules, path));
    return this;
  }

  property(value: Value, property: Property, path: Path): this {
    return this.#within(property, () => this.#written(value, property, path));
  }

  /** The nearest record decides, since a chart's schema may close one object and not its holder. */
  #within(part: { known?: Knowledge } | undefined, judge: () => unknown): this {
    const outer = this.#isProved;
    if (part?.known?.properties) this.#isProved = part.known.properties === 'schema';
    judge();
    this.#isProved = outer;
    return this;
  }

  #proves(property: Property): boolean {
    return isProved('properties', this.#context.release, this.#context.symbol, property);
  }

  #written(value: Value, property: Property, path: Path): this {
    const { type, block = false, takesBlocks, constant } = property;
    const isBlocks = value.kind === 'list' && value.isBlocks === true;
    if (this.#context.hasBlocks && !takesBlocks && isBlocks !== block)
      return this.#report(path, value, { kind: 'nesting', property });
    if (constant !== undefined && !isNull(value))
      this.#add(judgeKeywords(value, { values: [constant] }, path));
    if ((!block && !takesBlocks) || value.kind === 'hole') return this.value(value, type, path);
    // Blocks look the same however many there may be.
    const blocks: Value =
      value.kind === 'list' ? value : { kind: 'list', line: value.line, items: [value] };
    if (type.kind === 'array') return this.value(isNull(value) ? value : blocks, type, path);
    if (type.kind === 'named') this.#add(judgeKeywords(blocks, { maxItems: 1 }, path));
    for (const item of blocks.items) this.value(item, type, path);
    return this;
  }

  deprecation(value: Value, { deprecation }: { deprecation?: string }, path: Path): void {
    if (deprecation !== undefined)
      this.#report(path, value, { kind: 'deprecated', reason: deprecation });
  }

  /** False where the value is not known to be of the right kind, so that no constraint applies. */
  #hasShape(value: Value, shape: Shape, path: Path): boolean {
    const { release } = this.#context;
    const expected = kindsOf(release, shape);
    if (expected.includes('any')) return true;
    if (value.kind !== 'hole' && shape.kind === 'union') return this.#union(value, shape, path);
    const named = shape.kind === 'named' ? indexOf(release).types.get(shape.token) : undefined;
    if (value.kind === 'scalar' && named?.kind === 'enum') return this.#enum(value, named, path);
    const kind = kindOf(value);
    if (!expected.includes(kind) && !(kind === 'integer' && expected.includes('number'))) {
      const isSure = value.kind !== 'hole' && expected.length > 0;
      this.#report(path, value, { kind: 'type', expected }, isSure);
      return false;
    }
    const properties = propertiesIn(release, shape);
    if (value.kind === 'object' && properties)
      this.#within(named, () => this.#object(value, properties, shape, path));
    else if (value.kind === 'object' && shape.kind === 'map')
      for (const [key, entry] of value.fields) this.value(entry, shape.element, [...path, key]);
    else if (value.kind === 'list' && shape.kind === 'array') this.#list(value, shape, path);
    return true;
  }

  #object(object: ObjectValue, properties: Map<string, Property>, shape: Shape, path: Path): void {
    const { rules, keepsUnknownFields } = this.#context;
    const { freeForm, unlisted, embeddedResource } = shape.constraints ?? {};
    for (const [name, field] of object.fields) {
      if (properties.has(name) || freeForm || keepsUnknownFields || field.line === unwritten)
        continue;
      if (unlisted?.includes(name)) continue;
      const at = [...path, name];
      if (rules.isImplied(at, object.fields) || (embeddedResource && envelope.includes(name)))
        continue;
      const isDropped = rules.dropsUnknownAttributes && path.length > 0;
      this.#report(at, field, {
        kind: 'unknown-field',
        known: [...properties.keys()],
        isDropped,
        unlisted: rules.unlisted,
      });
    }
    for (const property of properties.values()) {
      const { name } = property;
      const field = object.fields.get(name);
      if (field && field.line !== unwritten) {
        const at = [...path, name];
        if (property.readOnly && !rules.takesOutputs)
          this.#report(at, field, { kind: 'read-only', property }, this.#proves(property));
        this.deprecation(field, property, at);
        this.property(field, property, at);
      } else if (!field && isNeeded(property, this.#context)) {
        const at = [...path, name];
        if (rules.isImplied(at, object.fields)) continue;
        const isSure =
          !object.isOpen &&
          !property.environment &&
          (rules.provesDemands ?? this.#proves(property));
        this.#report(at, object, { kind: 'missing-field', property }, isSure);
      }
    }
  }

  #list(list: Value, type: TypeRef & { kind: 'array' }, path: Path): void {
    const { release, rules } = this.#context;
    const positions = positionsOf(type);
    for (const [index, item] of itemsOf(list).entries()) {
      const [element, at] = [positions?.[index] ?? type.element, [...path, index]];
      this.value(item, element, at);
      if (!rules.hasStrictLists || !isNull(item) || element.constraints?.nullable) continue;
      const expected = kindsOf(release, element);
      if (!expected.includes('any')) this.#report(at, item, { kind: 'type', expected });
    }
    const keys = type.constraints?.listKeys;
    if (rules.hasStrictLists && (type.set || keys)) this.#add(judgeRepeats(list, keys, path));
  }

  #enum(written: Value, { base, members }: EnumType, path: Path): boolean {
    const value = stored(this.#context, written, { kind: 'primitive', name: base });
    const member = members.find((it) => it.value === toJson(value));
    if (member) this.deprecation(value, member, path);
    else this.#add(judgeKeywords(value, { values: members.map((it) => it.value) }, path));
    return member !== undefined;
  }

  /** The findings are those under the member that fits best. */
  #union(value: Value, union: UnionRef, path: Path): boolean {
    const context = this.#context;
    const { members } = union;
    const token = taggedToken(union, value);
    const tagged = members.filter((it) => it.kind === 'named' && it.token === token);
    const isOtherKind = (it: Finding) =>
      it.kind === 'type' && it.isSure && it.path.length === path.length;
    const [best] = (tagged.length > 0 ? tagged : members)
      .map((member) => new Judge(context).value(stored(context, value, member), member, path))
      .filter(({ findings }) => !findings.some(isOtherKind))
      .sort((a, b) => a.#errors - b.#errors || a.findings.length - b.findings.length);
    if (best) this.#add(best.findings);
    else this.#report(path, value, { kind: 'type', expected: kindsOf(context.release, union) });
    return best !== undefined;
  }

  #report(path: Path, value: Value, fault: Fault, isSure = true): this {
    this.#add([findingAt(path, value, fault, isSure)]);
    return this;
  }

  #add(findings: Finding[]): void {
    for (const finding of findings) {
      const isDemand = finding.kind === 'constraint' || finding.kind === 'missing-field';
      const isProved = this.#isProved || (isDemand && this.#context.rules.provesDemands);
      this.findings.push(isProved ? finding : { ...finding, isSure: false });
      if (isError(finding)) this.#errors++;
    }
  }
}
