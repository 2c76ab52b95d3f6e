import type { Example, Field, Secret, Value } from '../../examples/example.ts';
import type { Snippet } from '../../model/language.ts';
import type { Release } from '../../model/release.ts';
import { indent, paragraphs } from '../shared/layout.ts';
import { declaration, requiredProviders } from './declaration.ts';
import { expression, variableName } from './expressions.ts';
import { assignments, block, quoted, spaced, type Assignment } from './syntax.ts';
import { notation } from './types.ts';

export function configuration(release: Release, example: Example): Snippet {
  const { symbol, name, fields, secrets, version } = example;
  const code = paragraphs(
    requiredProviders(release, version)?.code ?? '',
    symbol.kind === 'listResource' ? '# The rest belongs in a .tfquery.hcl file.' : '',
    ...secrets.map(variable),
    symbol.kind === 'function'
      ? output(example)
      : declaration(release, symbol, name, body(fields), version),
  );
  return { syntax: 'hcl', code };
}

function variable(secret: Secret): string[] {
  const settings = assignments([
    ['type', notation.primitives[secret.type]],
    ['sensitive', 'true'],
  ]);
  return block(`variable ${quoted(variableName(secret))}`, settings);
}

function output({ symbol, name, fields, secrets }: Example): string[] {
  const args = fields.map(({ value }) => expression(value));
  const settings: Assignment[] = [['value', `${symbol.token}(${argumentList(args)})`]];
  if (secrets.length > 0) settings.push(['sensitive', 'true']);
  return block(`output ${quoted(name)}`, assignments(settings));
}

function argumentList(args: string[]): string {
  if (args.length === 1 || !args.some((arg) => arg.includes('\n'))) return args.join(', ');
  return `\n${indent(args.join(',\n'), '  ')},\n`;
}

/** One-line arguments come first, then longer ones, then blocks, as Terraform's style guide has it. */
function body(fields: Field[]): string[] {
  const attributes = fields
    .filter(({ property }) => !property.block)
    .map(({ property, value }): Assignment => [property.name, expression(value)]);
  const isLong = ([, value]: Assignment) => value.includes('\n');
  const groups = [
    assignments(attributes.filter((attribute) => !isLong(attribute))),
    ...attributes.filter(isLong).map((attribute) => assignments([attribute])),
    ...fields.flatMap(({ property, value }) =>
      property.block ? blocks(property.name, value) : [],
    ),
  ];
  return spaced(groups);
}

/** A list repeats its block, and a map labels each with its key. */
function blocks(head: string, value: Value): string[][] {
  if (value.kind === 'list') return value.items.flatMap((item) => blocks(head, item));
  if (value.kind === 'map') {
    return value.entries.flatMap(([key, item]) => blocks(`${head} ${quoted(key)}`, item));
  }
  return [block(head, value.kind === 'object' ? body(value.fields) : [])];
}
