import type { Field } from '../../examples/example.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { call, literal, type Expression } from '../shared/expression.ts';
import { dotted, identifier, wordSet } from '../shared/identifiers.ts';
import type { Script, ScriptLanguage } from '../shared/script.ts';
import { byPosition, formsOf, trimmed } from '../shared/signatures.ts';
import { jsonLiteral, objectLiteral, statement } from './layout.ts';
import * as names from './names.ts';

/** What a module cannot declare, or cannot declare without breaking the program. */
const reserved = wordSet(`
  arguments await break case catch class const continue debugger default delete do else enum eval
  export exports extends false finally for function if implements import in instanceof interface
  let module new null package private protected public pulumi require return static super switch
  this throw true try typeof undefined var void while with yield`);

const suffixes = { string: '', integer: 'Number', number: 'Number', boolean: 'Boolean' };

export const typescript: ScriptLanguage = {
  syntax: 'typescript',
  reserved,
  construct: 'new ',
  absent: 'undefined',
  pulumi: { package: '@pulumi/pulumi', assetModule: 'asset.' },
  names,
  variableName: (wanted) => wanted,
  outputDepth: (symbol) => (takesOutputs(symbol) ? Infinity : 0),
  path: (alias, module, name) => dotted(alias, module, identifier(name, { dollar: true })),
  importLine: (source, alias) => `import * as ${alias} from ${literal(source)};`,
  statement,
  getter: ({ type, isPlain }) =>
    `require${isPlain ? '' : 'Secret'}${type === 'object' ? 'Object<any>' : suffixes[type]}`,
  json: jsonLiteral,
  map: objectLiteral,
  named(script, value, user) {
    if (value.kind === 'object') return objectOf(script, value.fields, user);
    const { enumType, enumMember } = value;
    // Python's upper-case names have lost the casing that TypeScript's keep.
    if (script.release.sdkLanguage === 'python') return jsonLiteral(enumMember.value);
    const type = script.own(enumType.module, names.typeName(script.release, enumType, 'args'));
    return `${type}.${names.enumMemberName(enumType, enumMember)}`;
  },
  creation: (script, callee, name, fields, user) =>
    call(callee, [literal(name), ...argsOf(script, fields, user)]),
  invocation(script, entry) {
    const name = names.symbolName(entry) + (takesOutputs(entry) ? 'Output' : '');
    const write = ({ value }: Field) => script.expression(value, entry);
    const values = entry.positional
      ? trimmed(byPosition(script.example, write), 'undefined')
      : argsOf(script, script.example.fields, entry);
    return call(script.own(entry.module, name), values);
  },
};

function takesOutputs(symbol: ApiSymbol): boolean {
  return symbol.kind !== 'function' || formsOf(symbol).includes('output');
}

function objectOf(script: Script, fields: Field[], user: ApiSymbol): Expression {
  return objectLiteral(fields.map((it) => [it.property.name, script.expression(it.value, user)]));
}

function argsOf(script: Script, fields: Field[], user: ApiSymbol): Expression[] {
  return fields.length > 0 ? [objectOf(script, fields, user)] : [];
}
