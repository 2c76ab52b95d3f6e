import type { Property } from '../../../model/property.ts';
import type { ProviderFunction } from '../../../model/symbol.ts';
import type { Mapping } from '../documents/mapping.ts';
import { readDocumentation } from './blocks.ts';
import type { Position } from './position.ts';
import { readType } from './type-expressions.ts';

export function readFunction(name: string, spec: Mapping, position: Position): ProviderFunction {
  const inputs = spec
    .mappings('parameters')
    .map((parameter, index) => readParameter(parameter, `arg${index + 1}`, position));
  if (spec.has('variadic_parameter')) {
    const rest = readParameter(spec.mapping('variadic_parameter'), 'args', position);
    inputs.push({ ...rest, required: false, variadic: true });
  }
  const { description, ...documentation } = readDocumentation(spec);
  return {
    kind: 'function',
    token: position.token,
    name,
    module: '',
    description: withSummary(spec.text('summary')?.trim(), description),
    ...documentation,
    positional: true,
    inputs,
    outputs: [],
    returns: readType(spec, 'return_type', position.below('result')),
  };
}

function readParameter(spec: Mapping, fallbackName: string, position: Position): Property {
  const name = spec.text('name') ?? fallbackName;
  const type = readType(spec, 'type', position.below(name));
  return {
    name,
    type: spec.flag('is_nullable')
      ? { ...type, constraints: { ...type.constraints, nullable: true } }
      : type,
    required: true,
    ...readDocumentation(spec),
  };
}

function withSummary(summary?: string, description?: string): string | undefined {
  if (!summary || !description) return summary ?? description;
  return description.startsWith(summary) ? description : `${summary}\n\n${description}`;
}
