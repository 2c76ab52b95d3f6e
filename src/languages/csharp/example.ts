import type { Example } from '../../examples/example.ts';
import type { Snippet } from '../../model/language.ts';
import type { Release } from '../../model/release.ts';
import { call, unit, block, paragraphs } from '../shared/layout.ts';
import { wordSet } from '../shared/identifiers.ts';
import { Locals } from '../shared/locals.ts';
import type { Dependency } from '../shared/prerequisites.ts';
import { byPosition, formsOf, trimmed } from '../shared/signatures.ts';
import { camelName, stringLiteral } from '../shared/typed-values.ts';
import { symbolName } from './names.ts';
import { Namespaces } from './namespaces.ts';
import { ValueWriter, type Scope } from './values.ts';

/** C#'s keywords, and the names that the program itself has. */
const reserved = wordSet(`
  abstract args as await base bool break byte case catch char checked class config const continue
  decimal default delegate do double else enum event explicit extern false finally fixed float for
  foreach goto if implicit in int interface internal is lock long namespace new null object operator
  out override params private protected public readonly ref return sbyte sealed short sizeof
  stackalloc static string struct switch this throw true try typeof uint ulong unchecked unsafe
  ushort using virtual void volatile while`);

export function csharpExample(release: Release, example: Example): Snippet {
  const { symbol, fields } = example;
  const isAwaited = symbol.kind === 'function' && !formsOf(symbol).includes('output');
  const locals = new Locals(release, example, reserved, isAwaited);
  const reads = locals.reads('Require', 'Int32');

  const namespaces = new Namespaces(release);
  const scope: Scope = { release, namespaces, locals, form: 'args' };
  const writer = new ValueWriter(isAwaited ? { ...scope, form: 'plain' } : scope);
  const type = namespaces.own(symbol.module, symbolName(symbol));
  const needsArgs = fields.length > 0 || symbol.inputs.some((input) => input.required);
  const args =
    symbol.kind === 'function' && symbol.positional
      ? trimmed(
          byPosition(example, ({ value }) => writer.expression(value)),
          'null',
        )
      : needsArgs
        ? [writer.object('', fields)]
        : [];
  const subject =
    symbol.kind === 'function'
      ? call(`${type}.${isAwaited ? 'InvokeAsync' : 'Invoke'}`, args)
      : `new ${type}(${[stringLiteral(example.name), ...args].join(', ')})`;

  const body = paragraphs(
    reads.length > 0 ? ['var config = new Config();', ...reads] : [],
    ...locals.dependencies.map((each) => `var ${each.variable} = ${dependencyOf(each, scope)};`),
    isAwaited ? `await ${subject};` : `var ${locals.fresh(camelName(example.name))} = ${subject};`,
  );
  const start = `return await Deployment.RunAsync(${isAwaited ? 'async ' : ''}() =>\n{`;
  const program = block(start, [body], '});', unit);
  return { syntax: 'csharp', code: paragraphs(namespaces.lines(), program) };
}

function dependencyOf({ variable, target, id, fields }: Dependency, scope: Scope): string {
  const { namespaces } = scope;
  const type =
    target.kind === 'external'
      ? namespaces.external(target)
      : namespaces.own(target.module, symbolName(target));
  return id === undefined
    ? `new ${type}(${stringLiteral(variable)}, ${new ValueWriter(scope).object('', fields)})`
    : `${type}.Get(${stringLiteral(variable)}, ${stringLiteral(id)})`;
}
