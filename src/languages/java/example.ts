import type { Example } from '../../examples/example.ts';
import type { Snippet } from '../../model/language.ts';
import type { Release } from '../../model/release.ts';
import { call, unit, block, paragraphs } from '../shared/layout.ts';
import { Locals } from '../shared/locals.ts';
import { externalMember } from '../shared/members.ts';
import type { Dependency } from '../shared/prerequisites.ts';
import { byPosition } from '../shared/signatures.ts';
import { camelName, stringLiteral } from '../shared/typed-values.ts';
import { Imports } from './imports.ts';
import {
  basePackage,
  className,
  functionsClassName,
  externalName,
  keywords,
  packagePath,
  qualifiedName,
  symbolName,
} from './names.ts';
import { ValueWriter, type Scope } from './values.ts';

export function javaExample(release: Release, example: Example): Snippet {
  const { symbol } = example;
  const imports = new Imports();
  const [pulumi, context] = [imports.use('com.pulumi.Pulumi'), imports.use('com.pulumi.Context')];
  // A variable named like the start of a package would hide the package.
  const reserved = ['config', 'ctx', 'com', 'java', ...basePackage(release).split('.', 1)];
  const isPlainCall = symbol.kind === 'function' && symbol.positional === true;
  const locals = new Locals(release, example, new Set([...keywords, ...reserved]), isPlainCall);
  const reads = locals.reads('require', 'Integer');
  const form = isPlainCall ? 'plain' : 'args';
  const scope: Scope = { release, imports, locals, form: 'args' };
  const subject = subjectOf(example, { ...scope, form });

  const body = paragraphs(
    reads.length > 0 ? ['var config = ctx.config();', ...reads] : [],
    ...locals.dependencies.map((each) => `var ${each.variable} = ${dependencyOf(each, scope)};`),
    `var ${locals.fresh(camelName(example.name))} = ${subject};`,
  );
  const methods = paragraphs(
    block('public static void main(String[] args) {', [`${pulumi}.run(App::stack);`], '}', unit),
    block(`public static void stack(${context} ctx) {`, [body], '}', unit),
  );
  const app = block('public class App {', [methods], '}', unit);
  return { syntax: 'java', code: paragraphs('package myproject;', imports.lines(), app) };
}

function dependencyOf({ variable, target, id, fields }: Dependency, scope: Scope): string {
  const { release, imports } = scope;
  const isExternal = target.kind === 'external';
  if (!isExternal && id === undefined) {
    return subjectOf({ symbol: target, name: variable, fields }, scope);
  }
  const type = imports.use(
    isExternal ? externalName(externalMember(target)) : qualifiedName(release, target),
  );
  if (id === undefined) return `new ${type}(${stringLiteral(variable)})`;
  // Of other providers, those that are bridged declare state. Their modules end in the name.
  const takesState = isExternal ? /\/([^/:]+):\1$/i.test(target.token) : !!target.state?.length;
  const output = `${imports.use('com.pulumi.core.Output')}.of(${stringLiteral(id)})`;
  return `${type}.get(${stringLiteral(variable)}, ${output}, ${takesState ? 'null, ' : ''}null)`;
}

/** The expression that makes the resource or calls the function. */
function subjectOf(
  { symbol, name, fields }: Pick<Example, 'symbol' | 'name' | 'fields'>,
  scope: Scope,
): string {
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
  const values = byPosition({ symbol, fields }, ({ value }) => writer.exact(value));
  return call(
    method,
    values.map((code) => code ?? 'null'),
  );
}
