import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { Method, ProviderFunction, Resource } from '../../model/symbol.ts';
import { upperFirst } from '../../model/text.ts';
import { identifier } from '../shared/identifiers.ts';
import {
  bareResult,
  declarationWriter,
  hasResult,
  needsArguments,
  type Call,
  type FunctionForm,
  type Signatures,
  signaturesIn,
} from '../shared/signatures.ts';
import type { TypeSpelling } from '../shared/type-text.ts';
import { symbolName } from './names.ts';

const declare = declarationWriter({ indent: '    ', trailingComma: false });

function parameter(type: string, name: string, required = false): string {
  return required ? `${type} ${name}` : `${type}? ${name} = null`;
}

function argsParameter(type: string, inputs: Property[]): string {
  return parameter(type, 'args', needsArguments(inputs));
}

export function signatures(release: Release, types: TypeSpelling): Signatures {
  function argumentsOf(call: Call, argsType: string): string[] {
    if (!call.positional)
      return call.inputs.length > 0 ? [argsParameter(argsType, call.inputs)] : [];
    return call.inputs.map(({ name, type, required }) =>
      parameter(types.typeCode(type, { owner: call, side: 'input' }), identifier(name), required),
    );
  }

  function resultOf(call: Call, resultType: string, bare = call.returns): string {
    return bare ? types.typeCode(bare, { owner: call, side: 'output' }) : resultType;
  }

  function functionForm(entry: ProviderFunction, form: FunctionForm): string {
    const name = symbolName(entry);
    const result = resultOf(entry, `${name}Result`);
    const options = parameter('InvokeOptions', 'options');
    if (form === 'output') {
      return declare(`Output<${result}> ${name}.Invoke`, [
        ...argumentsOf(entry, `${name}InvokeArgs`),
        options,
      ]);
    }
    const task = hasResult(entry) ? `Task<${result}>` : 'Task';
    return declare(`${task} ${name}.InvokeAsync`, [...argumentsOf(entry, `${name}Args`), options]);
  }

  function method(resource: Resource, entry: Method): string {
    const name = upperFirst(entry.name);
    const base = symbolName(resource) + name;
    const bare = bareResult(entry, release.pulumi?.csharp.liftSingleValueMethodReturns);
    const result = hasResult(entry) ? `Output<${resultOf(entry, `${base}Result`, bare)}>` : 'void';
    return declare(`public ${result} ${name}`, argumentsOf(entry, `${base}Args`));
  }

  return signaturesIn('csharp', { construction, functionForm, lookup, method });
}

function construction(resource: Resource): string {
  const name = symbolName(resource);
  const options =
    resource.kind === 'component' ? 'ComponentResourceOptions' : 'CustomResourceOptions';
  return declare(`public ${name}`, [
    'string name',
    argsParameter(`${name}Args`, resource.inputs),
    parameter(options, 'options'),
  ]);
}

function lookup(resource: Resource): string {
  const name = symbolName(resource);
  return declare(`public static ${name} Get`, [
    'string name',
    'Input<string> id',
    ...(resource.state?.length ? [parameter(`${name}State`, 'state')] : []),
    parameter('CustomResourceOptions', 'options'),
  ]);
}
