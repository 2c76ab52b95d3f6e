import type { Example, Secret } from '../../examples/example.ts';
import type { Release } from '../../model/release.ts';
import { block, paragraphs } from '../shared/layout.ts';
import { Locals } from '../shared/locals.ts';
import { plainSecretsOf, stringLiteral } from '../shared/typed-values.ts';
import type { Snippet } from '../spelling.ts';
import { Imports } from './imports.ts';
import {
  basePackage,
  className,
  functionsClassName,
  javaName,
  packagePath,
  qualifiedName,
  symbolName,
} from './names.ts';
import { call, unit, ValueWriter, type Scope } from './values.ts';

const configGetters: Record<Secret['type'], string> = {
  string: '',
  integer: 'Integer',
  number: 'Double',
  boolean: 'Boolean',
};

export function javaExample(release: Release, example: Example): Snippet {
  const { symbol } = example;
  const imports = new Imports();
  const [pulumi, context] = [imports.use('com.pulumi.Pulumi'), imports.use('com.pulumi.Context')];
  // A variable named like the start of a package would hide the package.
  const reserved = ['config', 'ctx', 'com', 'java', basePackage(release).split('.')[0]];
  const isReserved = (name: string) => reserved.includes(name) || javaName(name) !== name;
  const isPlainCall = symbol.kind === 'function' && symbol.positional === true;
  const plainSecrets = isPlainCall ? new Set(example.secrets) : plainSecretsOf(example);
  const locals = new Locals(isReserved, plainSecrets);
  const reads = example.secrets.map((secret) => {
    const getter = `require${locals.isOutput(secret) ? 'Secret' : ''}${configGetters[secret.type]}`;
    return `var ${locals.of(secret)} = config.${getter}(${stringLiteral(secret.name)});`;
  });
  const form = isPlainCall ? 'plain' : 'args';
  const subject = subjectOf(example, { release, imports, locals, form });

  const body = paragraphs(
    reads.length > 0 ? ['var config = ctx.config();', ...reads] : [],
    locals.declarations(),
    `var ${locals.fresh(example.name)} = ${subject};`,
  );
  const methods = paragraphs(
    block('public static void main(String[] args) {', [`${pulumi}.run(App::stack);`], '}', unit),
    block(`public static void stack(${context} ctx) {`, [body], '}', unit),
  );
  const app = block('public class App {', [methods], '}', unit);
  return { syntax: 'java', code: paragraphs('package myproject;', imports.lines(), app) };
}

/** The expression that makes the resource or calls the function. */
function subjectOf({ symbol, name, fields }: Example, scope: Scope): string {
  const { release, imports } = scope;
  const writer = new ValueWriter(scope);
  const home = packagePath(release, symbol.module);
  const needsArgs = fields.length > 0 || symbol.inputs.some((input) => input.required);
  const args = (folder: string) =>
    needsArgs ? [writer.builder(`${folder}.${className(symbol)}Args`, fields, symbol)] : [];

  if (symbol.kind !== 'function') {
    const type = imports.use(qualifiedName(release, symbol));
    return `new ${type}(${[stringLiteral(name), ...args(home)].join(', ')})`;
  }
  const holder = imports.use(`${home}.${functionsClassName(release, symbol.module)}`);
  const method = `${holder}.${symbolName(symbol)}`;
  if (!symbol.positional) return call(method, args(`${home}.inputs`));
  const values = new Map(fields.map(({ property, value }) => [property.name, writer.exact(value)]));
  return call(
    `${method}Plain`,
    symbol.inputs.map((input) => values.get(input.name) ?? 'null'),
  );
}
