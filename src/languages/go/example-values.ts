import type { Field, Secret, Value } from '../../examples/example.ts';
import { isProved } from '../../model/knowledge.ts';
import { indexOf } from '../../model/lookup.ts';
import type { JsonValue, Scalar } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { upperFirst } from '../../model/text.ts';
import type { NamedType, PrimitiveName } from '../../model/types.ts';
import { collapsed, formWithin, ProgramTypes, wrapperOf, type Form } from './example-types.ts';
import { enumMemberName, fieldName, memberName } from './names.ts';
import type { Scope } from './scope.ts';
import { keyedLiteral, quoted, sliceLiteral, type KeyedValue } from './syntax.ts';
import { primitiveOf, goTypes } from './types.ts';

type ValueOf<Kind extends Value['kind']> = Extract<Value, { kind: Kind }>;

const getterSuffixes: Record<Secret['type'], string> = {
  string: '',
  integer: 'Int',
  number: 'Float64',
  boolean: 'Bool',
};

/** Writes the values of one example, declaring in its scope what they need. */
export class ValueWriter {
  readonly types: ProgramTypes;
  readonly release: Release;
  readonly scope: Scope;

  constructor(release: Release, scope: Scope) {
    this.release = release;
    this.scope = scope;
    this.types = new ProgramTypes(release, scope);
  }

  struct(type: string, owner: ApiSymbol | NamedType, fields: Field[], form: Form): string {
    const entries = fields.map((field): KeyedValue => {
      const name = fieldName(this.release, field.property, { owner, side: 'input' });
      return [name, this.field(field, form)];
    });
    return keyedLiteral(type, entries);
  }

  field({ property, value }: Field, outer: Form): string {
    const form = formWithin(outer, property.type);
    const code = this.value(value, form);
    if (form === 'input' || property.required) return code;

    // An optional Go value is a pointer, unless its type has a nil of its own.
    const primitive = primitiveOf(this.release, value.type);
    if (primitive in getterSuffixes) return `${wrapperOf(primitive)}Ref(${code})`;
    if (isInUnion(value)) return code;
    if (value.kind === 'enum') return `&${this.scope.declare(property.name, code)}`;
    return value.kind === 'object' ? `&${code}` : code;
  }

  private value(value: Value, form: Form): string {
    switch (value.kind) {
      case 'scalar':
        return scalar(value.value, form, primitiveOf(this.release, value.member ?? value.type));
      case 'json':
        return json(value.value, form);
      case 'secret': {
        const { name, type } = value.secret;
        const getter = `Require${form === 'input' ? 'Secret' : ''}${getterSuffixes[type]}`;
        return `${this.scope.config()}.${getter}(${quoted(name)})`;
      }
      case 'enum':
        return this.enumMember(value, form);
      case 'list':
      case 'map':
        return this.collection(value, form);
      case 'object': {
        const name = this.types.nameOf(value.objectType) + (form === 'plain' ? '' : 'Args');
        return this.struct(name, value.objectType, value.fields, form);
      }
      case 'asset':
      case 'archive':
        return `pulumi.NewFile${upperFirst(value.kind)}(${quoted(value.path)})`;
      case 'resource':
        return this.resource(value);
      case 'unknown':
        return 'nil';
    }
  }

  private enumMember(value: ValueOf<'enum'>, form: Form): string {
    const { enumType, enumMember } = value;
    // Python's `NYC1` does not say whether Go has `NYC1` or `Nyc1`, but the value is certain.
    if (!isProved('enumName', this.release)) {
      return isInUnion(value)
        ? scalar(enumMember.value, form, enumType.base)
        : `${this.types.nameOf(enumType)}(${scalar(enumMember.value, 'plain')})`;
    }
    const name = enumMemberName(this.release, enumType, enumMember);
    const constant = `${this.types.packageOf(enumType)}.${name}`;
    if (!isInUnion(value)) return constant;
    return `${form === 'input' ? wrapperOf(enumType.base) : goTypes[enumType.base]}(${constant})`;
  }

  private collection(value: ValueOf<'list' | 'map'>, form: Form): string {
    const type = value.member ?? value.type;
    if (type.kind !== 'array' && type.kind !== 'map') return 'nil';
    const name = this.types.collection(type, form);
    const inner = form === 'input' ? form : formWithin(form, type.element);
    const element = (item: Value) =>
      // The collection's type already names that of a struct in it.
      item.kind === 'object' && inner !== 'input' && !isInUnion(item)
        ? this.struct('', item.objectType, item.fields, inner)
        : this.value(item, inner);
    if (value.kind === 'list') return sliceLiteral(name, value.items.map(element));
    const entries = value.entries.map(([key, item]): KeyedValue => [quoted(key), element(item)]);
    return keyedLiteral(name, entries);
  }

  private resource({ type: declared, member, name, id }: ValueOf<'resource'>): string {
    const type = member ?? declared;
    const own = type.kind === 'resource' && indexOf(this.release).resources.get(type.token);
    const target = own
      ? { alias: this.types.packageOf(own), name: memberName(this.release, own) }
      : type.kind === 'external' && this.types.external(type);
    if (!target) return 'nil';
    // Providers and components have no ID to be looked up by.
    const hasId = own ? own.kind === 'resource' : target.name !== 'Provider';
    const call = hasId
      ? `Get${target.name}(ctx, ${quoted(name)}, pulumi.ID(${quoted(id)}), nil)`
      : `New${target.name}(ctx, ${quoted(name)}, &${target.alias}.${target.name}Args{})`;
    return this.scope.declareChecked(name, `${target.alias}.${call}`);
  }
}

function isInUnion({ type }: Value): boolean {
  return collapsed(type).kind === 'union';
}

function scalar(value: Scalar, form: Form, declared?: PrimitiveName): string {
  const literal = typeof value === 'string' ? quoted(value) : String(value);
  if (form !== 'input') return literal;
  if (typeof value !== 'number') {
    return `${wrapperOf(typeof value === 'string' ? 'string' : 'boolean')}(${literal})`;
  }
  const isInteger = declared !== 'number' && Number.isInteger(value);
  return `${wrapperOf(isInteger ? 'integer' : 'number')}(${literal})`;
}

function json(value: JsonValue, form: Form): string {
  if (value === null) return 'nil';
  if (typeof value !== 'object') return scalar(value, form);
  if (Array.isArray(value)) {
    const items = value.map((item) => json(item, form));
    return sliceLiteral(form === 'input' ? 'pulumi.Array' : '[]any', items);
  }
  const entries = Object.entries(value).map(([key, item]): KeyedValue => [
    quoted(key),
    json(item, form),
  ]);
  return keyedLiteral(form === 'input' ? 'pulumi.Map' : 'map[string]any', entries);
}
