import type { Field, Value } from '../../examples/example.ts';
import { indexOf } from '../../model/lookup.ts';
import type { Release } from '../../model/release.ts';
import { upperFirst } from '../../model/text.ts';
import type { NamedType, TypeRef } from '../../model/types.ts';
import { call, fitsInline, unit, block } from '../shared/layout.ts';
import { identifier } from '../shared/identifiers.ts';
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
import { enumMemberName, propertyName, symbolName, typeName } from './names.ts';
import type { Namespaces } from './namespaces.ts';
import { primitives } from './types.ts';

export interface Scope {
  release: Release;
  namespaces: Namespaces;
  form: TypeForm;
  locals: Locals;
}

/** Braces that follow a `new` or an `=`, with what parts them from it. */
function braces(items: string[], isInline = false): string {
  if (isInline) return items.length > 0 ? ` { ${items.join(', ')} }` : ' { }';
  const lines = items.map((item) => `${item},`);
  return `\n${block('{', lines, '}', unit)}`;
}

function objectArray(items: string[]): string {
  return `new object[]${braces(items, fitsInline(items))}`;
}

function isAnything(type: TypeRef): boolean {
  return primitiveOf(type) === 'any' || alternativesOf(type).length > 2;
}

/**
 * Where a method takes `isPlain`, it tells whether all that is around the value is `plain`. Only
 * there does a type that is not `plain` itself become an `Input`; below one, the SDK drops them.
 */
export class ValueWriter {
  private readonly scope: Scope;

  constructor(scope: Scope) {
    this.scope = scope;
  }

  /** `new()` when the type is left empty. */
  object(type: string, fields: Field[]): string {
    const start = type ? `new ${type}` : 'new()';
    if (fields.length === 0) return type ? `${start}()` : start;
    const lines = fields.map(
      ({ property, value }) => `${identifier(propertyName(property))} =${this.assigned(value)}`,
    );
    return start + braces(lines);
  }

  /** A value on its own. Immutable collections hold no `Output`s, so they are built inside one. */
  expression(value: Value, isPlain = false): string {
    const { locals } = this.scope;
    const isAsIs = value.kind === 'secret' && primitiveOf(shapeOf(value)) !== 'json';
    const lambdas = isAsIs ? [] : locals.outputsIn(value).map((secret) => locals.unwrap(secret));
    return lambdas.reduceRight(
      (inner, { output, content }) => `${output}.Apply(${content} => ${inner})`,
      this.exact(value, isPlain),
    );
  }

  /** A property that is a list or map comes with one, which an initialiser adds to. */
  private assigned(value: Value): string {
    const isPlain = this.scope.form !== 'plain';
    const holdsInputs = isPlain && value.type.plain === true;
    if (value.member || (value.kind !== 'list' && value.kind !== 'map')) {
      return ` ${this.expression(value, isPlain)}`;
    }
    if (value.kind === 'list') {
      const items = value.items.map((item) => this.expression(item, holdsInputs));
      // Both overloads of `InputList<object>.Add` take anything, which makes a call ambiguous.
      if (isPlain && !holdsInputs && isAnything(elementOf(value))) return ` ${objectArray(items)}`;
      return items.length > 0 ? braces(items, fitsInline(items)) : ' new()';
    }
    const pairs = value.entries.map(([key, entry]) => {
      const parts = [stringLiteral(key), this.expression(entry, holdsInputs)];
      const pair = parts.join(', ');
      return pair.includes('\n') ? block('{', [parts.join(',\n')], '}', unit) : `{ ${pair} }`;
    });
    return pairs.length > 0 ? braces(pairs) : ' new()';
  }

  /** C# applies one conversion only, so the `Input` inside of a plain union needs a cast. */
  private exact(chosen: Value, isPlain: boolean): string {
    const value = withCertainName(this.scope.release, chosen);
    const shape = shapeOf(value);
    const isInPlain = isPlain && value.type.plain === true;
    const code = this.member(value, isInPlain && shape.plain === true);
    const needsCast = isInPlain && !shape.plain && sidesOf(value).length > 0;
    return needsCast ? `(${this.typeCode(shape, true)})(${code})` : code;
  }

  private member(value: Value, holdsInputs: boolean): string {
    const { namespaces } = this.scope;
    const shape = shapeOf(value);
    const isJson = primitiveOf(shape) === 'json';
    switch (value.kind) {
      case 'scalar':
        return scalarLiteral(value.value, shape);
      case 'secret': {
        const name = this.scope.locals.of(value);
        if (!isJson) return name;
        return `${namespaces.system('Text.Json', 'JsonSerializer')}.SerializeToElement(${name})`;
      }
      case 'enum':
        return `${this.classOf(value.enumType)}.${enumMemberName(value.enumType, value.enumMember)}`;
      case 'list':
        return this.list(value, holdsInputs);
      case 'map':
        return this.map(value, holdsInputs);
      case 'object':
        return this.object(this.classOf(value.objectType), value.fields);
      case 'json': {
        if (!mayWantJson(this.scope.release, shape))
          return this.member(valueOfJson(value.value), false);
        const text = stringLiteral(JSON.stringify(value.value));
        return `${namespaces.system('Text.Json', 'JsonDocument')}.Parse(${text}).RootElement`;
      }
      case 'asset':
      case 'archive':
        return `new File${upperFirst(value.kind)}(${stringLiteral(value.path)})`;
      case 'resource':
        return this.scope.locals.of(value);
      case 'unknown':
        return shape.kind === 'external' ? `new ${namespaces.external(shape)}()` : 'null!';
    }
  }

  private list(value: Value & { kind: 'list' }, holdsInputs: boolean): string {
    const items = value.items.map((item) => this.exact(item, holdsInputs));
    if (shapeOf(value).kind !== 'array') return objectArray(items);
    const element = this.typeCode(elementOf(value), holdsInputs);
    const isInferred = items.length > 0 && ['string', 'int', 'double', 'bool'].includes(element);
    const create = `${this.immutable('ImmutableArray')}.Create${isInferred ? '' : `<${element}>`}`;
    return call(create, items);
  }

  private map(value: Value & { kind: 'map' }, holdsInputs: boolean): string {
    const dictionary = this.scope.namespaces.system('Collections.Generic', 'Dictionary');
    const entries = value.entries.map(
      ([key, entry]) => `[${stringLiteral(key)}] = ${this.exact(entry, holdsInputs)}`,
    );
    const type = `${dictionary}<string, ${this.typeCode(elementOf(value), holdsInputs)}>`;
    const made = `new ${type}${entries.length > 0 ? braces(entries) : '()'}`;
    if (shapeOf(value).kind !== 'map') return made;
    return `${made}.${this.immutable('ToImmutableDictionary')}()`;
  }

  private typeCode(type: TypeRef, isPlain: boolean): string {
    const { release, namespaces } = this.scope;
    if (isPlain && !type.plain) return this.inputTypeCode(type);
    switch (type.kind) {
      case 'primitive':
      case 'unresolved': {
        const name = primitiveOf(type) ?? 'any';
        return name === 'json' ? namespaces.system('Text.Json', primitives.json) : primitives[name];
      }
      case 'array':
        return `${this.immutable('ImmutableArray')}<${this.typeCode(type.element, isPlain)}>`;
      case 'map':
        return `${this.immutable('ImmutableDictionary')}<string, ${this.typeCode(type.element, isPlain)}>`;
      case 'union': {
        const members = alternativesOf(type);
        if (members.length > 2) return 'object';
        const codes = members.map((member) => this.typeCode(member, isPlain)).join(', ');
        return members.length === 2 ? `Union<${codes}>` : codes;
      }
      case 'named': {
        const named = indexOf(release).types.get(type.token);
        return named ? this.classOf(named) : 'object';
      }
      case 'resource': {
        const resource = indexOf(release).resources.get(type.token);
        return resource ? namespaces.own(resource.module, symbolName(resource)) : 'object';
      }
      case 'external':
        return namespaces.external(type);
    }
  }

  private inputTypeCode(type: TypeRef): string {
    if (type.kind === 'array') return `InputList<${this.typeCode(type.element, false)}>`;
    if (type.kind === 'map') return `InputMap<${this.typeCode(type.element, false)}>`;
    if (primitiveOf(type) === 'json') return 'InputJson';
    const [code, size] = [this.typeCode(type, false), alternativesOf(type).length];
    return size === 1 ? `Input<${code}>` : size === 2 ? `Input${code}` : code;
  }

  private classOf(type: NamedType): string {
    const { release, namespaces, form } = this.scope;
    const folder = type.kind === 'enum' ? '' : 'Inputs';
    return namespaces.own(type.module, typeName(release, type, form), folder);
  }

  private immutable(name: string): string {
    return this.scope.namespaces.system('Collections.Immutable', name);
  }
}
