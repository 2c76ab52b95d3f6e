import type { Example } from '../../examples/example.ts';
import { isProved } from '../../model/knowledge.ts';
import type { Snippet } from '../../model/language.ts';
import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { ProviderFunction } from '../../model/symbol.ts';
import { block, paragraphs } from '../shared/layout.ts';
import { byPosition, hasResult } from '../shared/signatures.ts';
import { ValueWriter } from './example-values.ts';
import { fieldName, memberName } from './names.ts';
import { returnOnError, Scope } from './scope.ts';
import { quoted } from './syntax.ts';

export function program(release: Release, example: Example): Snippet {
  const scope = new Scope();
  const { symbol } = example;
  const writer = new ValueWriter(release, scope);
  const statements =
    symbol.kind === 'function'
      ? invocation(writer, symbol, example)
      : construction(writer, example);
  const body = paragraphs(scope.statements, statements);
  const run = block('pulumi.Run(func(ctx *pulumi.Context) error {', [body], '})', '\t');
  const main = block('func main() {', [run], '}', '\t');
  return { syntax: 'go', code: paragraphs('package main', scope.imports(), main) };
}

function construction(writer: ValueWriter, { symbol, name, fields }: Example): string[] {
  const { release, scope } = writer;
  const args = writer.struct(`&${writer.types.nameOf(symbol)}Args`, symbol, fields, 'input');
  const constructor = `${writer.types.packageOf(symbol)}.New${memberName(release, symbol)}`;
  return discarding(scope, `${constructor}(ctx, ${quoted(name)}, ${args})`);
}

function invocation(writer: ValueWriter, symbol: ProviderFunction, { fields }: Example): string[] {
  const { release, scope } = writer;
  const form = takesOutputForm(release, symbol) ? 'input' : 'plain';
  const name = writer.types.nameOf(symbol) + (form === 'input' ? 'Output' : '');
  const args = ['ctx'];
  if (symbol.positional) {
    const values = byPosition({ symbol, fields }, (field) => writer.field(field, form));
    args.push(...values.map((code) => code ?? 'nil'));
  } else if (symbol.inputs.length > 0) {
    args.push(writer.struct(`${form === 'plain' ? '&' : ''}${name}Args`, symbol, fields, form));
  }
  const call = `${name}(${args.join(', ')})`;
  if (!hasResult(symbol)) return [`return ${call}`];

  const shown = shownOutput(symbol);
  if (!shown) return form === 'input' ? [`_ = ${call}`, 'return nil'] : discarding(scope, call);
  const read = `result.${fieldName(release, shown, { owner: symbol, side: 'output' })}`;
  const exporting = (value: string) => [
    `ctx.Export(${quoted(shown.name)}, ${value})`,
    'return nil',
  ];
  return form === 'input'
    ? [`result := ${call}`, ...exporting(`${read}()`)]
    : [`result, err := ${call}`, returnOnError, ...exporting(`pulumi.Any(${read})`)];
}

/** Only that form is written alike whether or not an argument is required. */
function takesOutputForm(release: Release, symbol: ProviderFunction): boolean {
  const isUnsure = symbol.inputs.length > 0 && !isProved('requiredArgument', release);
  return symbol.outputFormOnly === true || (isUnsure && hasResult(symbol));
}

/** An output that says something new, and that a stack may show. */
function shownOutput({ inputs, outputs }: ProviderFunction): Property | undefined {
  const given = new Set(inputs.map(({ name }) => name));
  return outputs.find(
    ({ name, secret, deprecation }) => !given.has(name) && !secret && deprecation === undefined,
  );
}

function discarding(scope: Scope, call: string): string[] {
  return [`_, err ${scope.hasErr ? '=' : ':='} ${call}`, 'return err'];
}
