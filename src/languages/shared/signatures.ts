import type { Example, Field } from '../../examples/example.ts';
import type { Property } from '../../model/property.ts';
import type { Method, ProviderFunction, Resource } from '../../model/symbol.ts';
import type { TypeRef } from '../../model/types.ts';
import type { Spelling } from '../spelling.ts';

export type Signatures = Pick<Spelling, 'signature' | 'lookupSignature' | 'methodSignature'>;

export type Call = ProviderFunction | Method;

/** How one language declares each thing that can be called. */
interface Declarations {
  construction: (resource: Resource) => string;
  functionForm: (entry: ProviderFunction, form: FunctionForm) => string;
  lookup: (resource: Resource) => string;
  method: (resource: Resource, entry: Method) => string;
}

export function signaturesIn(syntax: string, declarations: Declarations): Signatures {
  const { construction, functionForm, lookup, method } = declarations;
  const everyForm = (entry: ProviderFunction) =>
    formsOf(entry)
      .map((form) => functionForm(entry, form))
      .join('\n\n');
  return {
    signature: (symbol) => ({
      syntax,
      code: symbol.kind === 'function' ? everyForm(symbol) : construction(symbol),
    }),
    lookupSignature: (resource) => ({ syntax, code: lookup(resource) }),
    methodSignature: (resource, entry) => ({ syntax, code: method(resource, entry) }),
  };
}

const lineWidth = 88;

/** Makes a writer of `head(parameters)tail`, which gives each parameter a line when it is long. */
export function declarationWriter(layout: { indent: string; trailingComma: boolean }) {
  return (head: string, parameters: string[], tail = ''): string => {
    const line = `${head}(${parameters.join(', ')})${tail}`;
    if (line.length <= lineWidth || parameters.length === 0) return line;
    const lines = parameters.map((parameter) => layout.indent + parameter).join(',\n');
    return `${head}(\n${lines}${layout.trailingComma ? ',\n' : ''})${tail}`;
  };
}

/** Constants are filled in by the SDK, so they oblige nobody to pass arguments. */
export function needsArguments(inputs: Property[]): boolean {
  return inputs.some((input) => input.required && input.constant === undefined);
}

export function hasResult(call: Call): boolean {
  return call.returns !== undefined || call.outputs.length > 0;
}

export type FunctionForm = 'plain' | 'output';

/** A function without a result has nothing to wrap in an `Output`. */
export function formsOf(entry: ProviderFunction): FunctionForm[] {
  if (entry.outputFormOnly) return ['output'];
  return hasResult(entry) ? ['plain', 'output'] : ['plain'];
}

/** What a method returns when that is not a result class of its own. */
export function bareResult(method: Method, liftsSingleValue = false): TypeRef | undefined {
  const isLifted = liftsSingleValue && !method.plainResult && method.outputs.length === 1;
  return isLifted ? method.outputs[0]?.type : method.returns;
}

/** An example's arguments in the order of a positional function, with a hole for each it lacks. */
export function byPosition<Code>(
  { symbol, fields }: Pick<Example, 'symbol' | 'fields'>,
  write: (field: Field) => Code,
) {
  const given = new Map(fields.map((field) => [field.property.name, write(field)]));
  return symbol.inputs.map(({ name }) => given.get(name));
}

/** For a language in which trailing arguments may be left out. */
export function trimmed<Code>(codes: (Code | undefined)[], absent: Code): Code[] {
  return codes.slice(0, codes.findLastIndex(Boolean) + 1).map((code) => code ?? absent);
}
