import type { Field, Value } from '../../examples/example.ts';
import type { Release } from '../../model/release.ts';
import { upperFirst } from '../../model/text.ts';
import type { NamedType } from '../../model/types.ts';
import { call, unit, indent } from '../shared/layout.ts';
import { externalMember } from '../shared/members.ts';
import type { Locals } from '../shared/locals.ts';
import {
  withCertainName,
  alternativesOf,
  elementOf,
  mayWantJson,
  scalarLiteral,
  primitiveOf,
  shapeOf,
  sidesOf,
  stringLiteral,
  valueOfJson,
} from '../shared/typed-values.ts';
import type { TypeForm } from '../shared/type-usage.ts';
import type { PropertySite } from '../spelling.ts';
import type { Imports } from './imports.ts';
import { accessorName, enumMemberName, externalName, packagePath, typeName } from './names.ts';

/** `Map.of` has no overload for more. */
const mostMapPairs = 10;

export interface Scope {
  release: Release;
  imports: Imports;
  form: TypeForm;
  locals: Locals;
}

export class ValueWriter {
  private readonly scope: Scope;

  constructor(scope: Scope) {
    this.scope = scope;
  }

  builder(qualified: string, fields: Field[], owner: PropertySite['owner']): string {
    const start = `${this.scope.imports.use(qualified)}.builder()`;
    if (fields.length === 0) return `${start}.build()`;
    const setters = fields.map(({ property, value }) =>
      call(`.${accessorName(property, { owner, side: 'input' })}`, this.setterArguments(value)),
    );
    return `${start}\n${indent([...setters, '.build()'].join('\n'), unit)}`;
  }

  /** The value as exactly the class that its place declares. */
  exact(chosen: Value): string {
    const value = withCertainName(this.scope.release, chosen);
    return sidesOf(value).reduceRight<string>(
      (inner, side) =>
        `${this.use('com.pulumi.core.Either')}.of${side ? 'Right' : 'Left'}(${inner})`,
      this.member(value),
    );
  }

  /** A setter that takes an `Output` has overloads for a list's items and a union's members. */
  private setterArguments(chosen: Value): string[] {
    const value = withCertainName(this.scope.release, chosen);
    const outputs = this.scope.locals.outputsIn(value);
    if (outputs.length > 0) return [this.output(value, outputs)];
    if (value.type.plain) return [this.exact(value)];
    if (value.kind === 'list' && !value.member && value.items.length > 0) {
      const element = elementOf(value);
      // One list among varargs, or anything that is an `Object`, would be taken for the whole list.
      const isDistinct =
        !['array', 'union'].includes(element.kind) && primitiveOf(element) !== 'any';
      if (isDistinct) return value.items.map((item) => this.exact(item));
    }
    return [hasMemberOverloads(value) ? this.member(value) : this.exact(value)];
  }

  /** Lists, maps and unions hold no `Output`s, so they are built inside of one. */
  private output(value: Value, outputs: Value[]): string {
    const { locals } = this.scope;
    const names = outputs.map((secret) => locals.of(secret));
    if (isTypedSecret(value)) return locals.of(value);
    if (value.kind === 'list' && !value.member && value.items.every(isTypedSecret)) {
      return call(`${this.use('com.pulumi.core.Output')}.all`, names);
    }
    const lambdas = outputs.map((secret) => locals.unwrap(secret));
    return lambdas.reduceRight((inner, { output, content }, at) => {
      const method = at === outputs.length - 1 ? 'applyValue' : 'apply';
      return `${output}.${method}(${content} -> ${inner})`;
    }, this.exact(value));
  }

  private member(value: Value): string {
    const shape = shapeOf(value);
    const isJson = primitiveOf(shape) === 'json';
    switch (value.kind) {
      case 'scalar':
        return scalarLiteral(value.value, shape);
      case 'secret': {
        const name = this.scope.locals.of(value);
        return isJson ? `new ${this.use('com.google.gson.JsonPrimitive')}(${name})` : name;
      }
      case 'enum':
        return `${this.use(this.classOf(value.enumType))}.${enumMemberName(value.enumMember)}`;
      case 'list':
        return call(
          `${this.use('java.util.List')}.of`,
          value.items.map((item) => this.exact(item)),
        );
      case 'map':
        return this.map(value.entries);
      case 'object':
        return this.builder(this.classOf(value.objectType), value.fields, value.objectType);
      case 'json': {
        if (!mayWantJson(this.scope.release, shape)) return this.member(valueOfJson(value.value));
        const text = stringLiteral(JSON.stringify(value.value));
        return `${this.use('com.google.gson.JsonParser')}.parseString(${text})`;
      }
      case 'asset':
      case 'archive':
        return `new ${this.use(`com.pulumi.asset.File${upperFirst(value.kind)}`)}(${stringLiteral(value.path)})`;
      case 'resource':
        return this.scope.locals.of(value);
      case 'unknown':
        if (shape.kind !== 'external') return 'null';
        return `${this.use(`${externalName(externalMember(shape), 'inputs')}Args`)}.builder().build()`;
    }
  }

  private map(entries: [string, Value][]): string {
    const map = this.use('java.util.Map');
    const pairs = entries.map(([key, entry]) => `${stringLiteral(key)}, ${this.exact(entry)}`);
    if (pairs.length <= mostMapPairs) return call(`${map}.of`, pairs);
    return call(
      `${map}.ofEntries`,
      pairs.map((pair) => `${map}.entry(${pair})`),
    );
  }

  private classOf(type: NamedType): string {
    const folder = type.kind === 'enum' ? 'enums' : 'inputs';
    const { release, form } = this.scope;
    return `${packagePath(release, type.module)}.${folder}.${typeName(type, form)}`;
  }

  private use(qualified: string): string {
    return this.scope.imports.use(qualified);
  }
}

/** Whether the secret's `Output` is already of the class that its place declares. */
function isTypedSecret(value: Value): boolean {
  return value.kind === 'secret' && primitiveOf(value.type) === value.secret.type;
}

/** Two lists or two maps would have the same overload, and so get none. */
function hasMemberOverloads(value: Value): boolean {
  const [left, right] = alternativesOf(value.type);
  if (!left || !right || sidesOf(value).length !== 1) return false;
  return left.kind !== right.kind || (left.kind !== 'array' && left.kind !== 'map');
}
