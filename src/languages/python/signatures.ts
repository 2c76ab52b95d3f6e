import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { Method, ProviderFunction, Resource } from '../../model/symbol.ts';
import { countOf, upperFirst } from '../../model/text.ts';
import { baseName } from '../shared/members.ts';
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
import type { PropertySite } from '../spelling.ts';
import { argsClassName, propertyName, symbolName } from './names.ts';
import { snakeCase } from './snake-case.ts';

const indent = '    ';
const declare = declarationWriter({ indent, trailingComma: true });

/** More would push the rows, which name them all, out of sight. Required ones are always shown. */
const mostKeywords = 10;

function optional(name: string, type: string): string {
  return `${name}: Optional[${type}] = None`;
}

export function signatures(release: Release, types: TypeSpelling): Signatures {
  function keyword(property: Property, owner: Resource | Call, acceptsOutput: boolean) {
    const site: PropertySite = { owner, side: 'input' };
    const code = types.typeCode(property.type, site);
    const type = acceptsOutput && !property.type.plain ? `Input[${code}]` : code;
    const name = propertyName(property, site);
    // Constructors, functions and look-ups give every keyword a default, the required ones too.
    return { required: `${name}: ${type}`, optional: optional(name, type) };
  }

  function resultOf(call: Call, resultType: string, bare = call.returns): string {
    if (bare) return types.typeCode(bare, { owner: call, side: 'output' });
    return hasResult(call) ? resultType : 'None';
  }

  function construction(resource: Resource): string {
    const args = argsClassName(release, resource);
    const argsForm = declare(symbolName(resource), [
      'resource_name: str',
      needsArguments(resource.inputs) ? `args: ${args}` : optional('args', args),
      optional('opts', 'ResourceOptions'),
    ]);
    return `${keywordForm(resource)}\n\n${argsForm}`;
  }

  /** Only at run time does the SDK miss a required keyword, so a comment marks each. */
  function keywordForm(resource: Resource): string {
    const { inputs } = resource;
    const isNeeded = (input: Property) => needsArguments([input]);
    const shown = inputs
      .toSorted((left, right) => Number(isNeeded(right)) - Number(isNeeded(left)))
      .slice(0, Math.max(mostKeywords, inputs.filter(isNeeded).length))
      // As Pulumi's generator sorts them: by wire name, with capitals first.
      .sort((left, right) => (left.name < right.name ? -1 : 1));
    const leftOut = inputs.length - shown.length;
    const lines = [
      'resource_name: str,',
      `${optional('opts', 'ResourceOptions')},`,
      ...shown.map(
        (input) =>
          `${keyword(input, resource, true).optional},${isNeeded(input) ? '  # required' : ''}`,
      ),
      ...(leftOut > 0 ? [`# … and ${countOf(leftOut, 'more optional keyword')}`] : []),
    ];
    return [`${symbolName(resource)}(`, ...lines.map((line) => indent + line), ')'].join('\n');
  }

  function functionForm(entry: ProviderFunction, form: FunctionForm): string {
    const isOutput = form === 'output';
    const name = symbolName(entry) + (isOutput ? '_output' : '');
    const result = resultOf(entry, `${baseName(entry)}Result`);
    const parameters = [
      ...entry.inputs.map((input) => keyword(input, entry, isOutput).optional),
      optional('opts', isOutput ? 'InvokeOutputOptions' : 'InvokeOptions'),
    ];
    return declare(`def ${name}`, parameters, ` -> ${isOutput ? `Output[${result}]` : result}`);
  }

  function lookup(resource: Resource): string {
    const name = symbolName(resource);
    const parameters = [
      'resource_name: str',
      'id: Input[str]',
      optional('opts', 'ResourceOptions'),
      ...(resource.state ?? []).map((filter) => keyword(filter, resource, true).optional),
    ];
    return declare(`${name}.get`, parameters, ` -> ${name}`);
  }

  function method(resource: Resource, entry: Method): string {
    const inputs = entry.inputs
      .toSorted((left, right) => Number(right.required) - Number(left.required))
      .map((input) => keyword(input, entry, true)[input.required ? 'required' : 'optional']);
    const keywords = inputs.length > 0 ? ['*', ...inputs] : [];
    const bare = bareResult(entry, release.pulumi?.python.liftSingleValueMethodReturns);
    const result = resultOf(entry, `${symbolName(resource)}.${upperFirst(entry.name)}Result`, bare);
    const tail = ` -> ${hasResult(entry) && !entry.plainResult ? `Output[${result}]` : result}`;
    return declare(`def ${snakeCase(entry.name)}`, ['self', ...keywords], tail);
  }

  return signaturesIn('python', { construction, functionForm, lookup, method });
}
