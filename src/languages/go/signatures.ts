import { definitionOf } from '../../model/lookup.ts';
import type { Release } from '../../model/release.ts';
import type { Method, ProviderFunction, Resource } from '../../model/symbol.ts';
import { upperFirst } from '../../model/text.ts';
import type { TypeRef } from '../../model/types.ts';
import {
  bareResult,
  declarationWriter,
  hasResult,
  type Call,
  type FunctionForm,
  type Signatures,
  signaturesIn,
} from '../shared/signatures.ts';
import type { TypeSpelling } from '../shared/type-text.ts';
import { exported } from './exported.ts';
import { memberName, parameterName } from './names.ts';
import { isPointerIfOptional } from './types.ts';

const declare = declarationWriter({ indent: '\t', trailingComma: true });

const context = 'ctx *pulumi.Context';
const resourceOptions = 'opts ...pulumi.ResourceOption';
const invokeOptions = 'opts ...pulumi.InvokeOption';

export function signatures(release: Release, types: TypeSpelling): Signatures {
  /** Go has no generic `Output`: `[]string` comes as `pulumi.StringArrayOutput`. */
  function wrapperStem(type: TypeRef, owner: Call): string {
    if (type.kind === 'array') return `${wrapperStem(type.element, owner)}Array`;
    if (type.kind === 'map') return `${wrapperStem(type.element, owner)}Map`;
    const named = definitionOf(release, type);
    if (named) return memberName(release, named);
    const code = types.typeCode(type, { owner, side: 'output' });
    if (type.kind === 'named' || type.kind === 'resource' || type.kind === 'external') return code;
    return code === 'interface{}' ? 'pulumi.' : `pulumi.${upperFirst(code)}`;
  }

  function outputType(type: TypeRef, owner: Call, required = true): string {
    const isPointer = !required && isPointerIfOptional(release, type);
    const stem = wrapperStem(type, owner) + (isPointer ? 'Ptr' : '');
    return stem === 'pulumi.' ? 'pulumi.AnyOutput' : `${stem}Output`;
  }

  function argumentsOf(entry: ProviderFunction, form: FunctionForm, name: string): string[] {
    if (entry.positional) {
      return entry.inputs.map((input) => {
        const isPointer = !input.required && isPointerIfOptional(release, input.type);
        const type =
          form === 'plain' || input.type.plain
            ? (isPointer ? '*' : '') + types.typeCode(input.type, { owner: entry, side: 'input' })
            : `${wrapperStem(input.type, entry)}${isPointer ? 'Ptr' : ''}Input`;
        return `${parameterName(input.name)} ${type}`;
      });
    }
    if (entry.inputs.length === 0) return [];
    return [`args ${form === 'plain' ? '*' : ''}${name}Args`];
  }

  function functionForm(entry: ProviderFunction, form: FunctionForm): string {
    const base = memberName(release, entry);
    const name = form === 'output' ? `${base}Output` : base;
    const parameters = [context, ...argumentsOf(entry, form, name), invokeOptions];
    return declare(`func ${name}`, parameters, ` ${resultOf(entry, form, base)}`);
  }

  function resultOf(entry: ProviderFunction, form: FunctionForm, base: string): string {
    const { returns } = entry;
    if (form === 'output') return returns ? outputType(returns, entry) : `${base}ResultOutput`;
    if (returns) return `(${types.typeCode(returns, { owner: entry, side: 'output' })}, error)`;
    return hasResult(entry) ? `(*${base}Result, error)` : 'error';
  }

  function construction(resource: Resource): string {
    const name = memberName(release, resource);
    const parameters = [context, 'name string', `args *${name}Args`, resourceOptions];
    return declare(`func New${name}`, parameters, ` (*${name}, error)`);
  }

  function lookup(resource: Resource): string {
    const name = memberName(release, resource);
    const parameters = [
      context,
      'name string',
      'id pulumi.IDInput',
      `state *${name}State`,
      resourceOptions,
    ];
    return declare(`func Get${name}`, parameters, ` (*${name}, error)`);
  }

  function method(resource: Resource, entry: Method): string {
    const receiver = memberName(release, resource);
    const base = receiver + exported(entry.name);
    const args = entry.inputs.length > 0 ? [`args *${base}Args`] : [];
    const bare = bareResult(entry, release.pulumi?.go.liftSingleValueMethodReturns);
    const wrapped = bare
      ? outputType(bare, entry, entry.outputs[0]?.required)
      : `${base}ResultOutput`;
    const plain = bare ? types.typeCode(bare, { owner: entry, side: 'output' }) : `${base}Result`;
    const result = entry.plainResult ? plain : wrapped;
    const tail = hasResult(entry) ? ` (${result}, error)` : ' error';
    return declare(`func (r *${receiver}) ${exported(entry.name)}`, [context, ...args], tail);
  }

  return signaturesIn('go', { construction, functionForm, lookup, method });
}
