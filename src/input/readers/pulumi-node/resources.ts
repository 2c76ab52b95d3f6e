import type { Class, MethodDefinition } from 'oxc-parser';
import { sortedByName } from '../../../model/order.ts';
import type { Property } from '../../../model/property.ts';
import type { Method, Resource } from '../../../model/symbol.ts';
import { upperFirst } from '../../../model/text.ts';
import { kindsByBaseClass } from '../pulumi-sdk/members.ts';
import { keyName, pathOf } from '../typescript/syntax.ts';
import type { ClassCode, Code } from './code.ts';
import { parametersOf, readArguments, readResult, returnsPromise } from './functions.ts';
import { interfaceOf, readInterface, readProperty } from './properties.ts';
import { docsOf, type Unit } from './unit.ts';
import { withFacts } from './value-facts.ts';

export interface ResourceClass {
  /** Named as its class and folder are. Without code, its token is empty. */
  resource: Resource;
  replaceOnChanges: string[];
  /** A method gives the one property of its result, and not the result. */
  liftsResults: boolean;
}

export function readResources(unit: Unit, code: Code | undefined): ResourceClass[] {
  return unit.declarations.flatMap(({ node, statement }) => {
    if (node.type !== 'ClassDeclaration' || !node.id) return [];
    const { name } = node.id;
    const kind = kindsByBaseClass.get(pathOf(node.superClass).join('.'));
    const members = node.body.body.filter(
      (member): member is MethodDefinition => member.type === 'MethodDefinition',
    );
    const named = (key: string) => members.find((member) => keyName(member.key) === key);
    const own = code?.classes.get(name);
    // Hand-written classes that ship beside the generated ones have neither.
    if (!kind || !(code ? own?.token : named('isInstance'))) return [];

    const inputs = withFacts(readParameter(named('constructor'), 'args', unit), own?.inputs);
    const outputs = readOutputs(node, unit, own);
    const state = kind === 'resource' ? readParameter(named('get'), 'state', unit) : undefined;
    copySecrets([...inputs, ...outputs], state ?? []);
    const methods = members
      .filter((member) => member.kind === 'method' && !member.static)
      .flatMap((member) => readMethod(name, member, unit, own));
    const resource: Resource = {
      kind,
      token: own?.token ?? '',
      name,
      module: unit.folder,
      ...docsOf(unit, statement),
      inputs,
      outputs,
      state,
      methods: sortedByName(methods.map(({ method }) => method)),
      aliases: own?.aliases ?? [],
    };
    const liftsResults = methods.some(({ isLifted }) => isLifted);
    return { resource, replaceOnChanges: own?.replaceOnChanges ?? [], liftsResults };
  });
}

/** Code marks no secrets among state and settings, which repeat properties that it does mark. */
export function copySecrets(from: Property[], to: Property[]): void {
  const secrets = new Set(from.filter(({ secret }) => secret).map(({ name }) => name));
  for (const property of to) if (secrets.has(property.name)) property.secret = true;
}

function readParameter(method: MethodDefinition | undefined, name: string, unit: Unit): Property[] {
  const parameter = method && parametersOf(method.value).find((it) => it.name === name);
  return readInterface(interfaceOf(parameter?.typeAnnotation?.typeAnnotation, unit), unit, true);
}

function readOutputs({ body }: Class, unit: Unit, code: ClassCode | undefined): Property[] {
  const secrets = new Set(code?.secretOutputs);
  const outputs = body.body.flatMap((member) => {
    if (member.type !== 'PropertyDefinition' || member.static) return [];
    const output = readProperty(keyName(member.key) ?? '', member, unit);
    return secrets.has(output.name) ? { ...output, secret: true } : output;
  });
  return sortedByName(outputs);
}

function readMethod(
  className: string,
  member: MethodDefinition,
  unit: Unit,
  code: ClassCode | undefined,
): { method: Method; isLifted: boolean }[] {
  const name = keyName(member.key) ?? '';
  const token = code ? code.methods.get(name) : '';
  if (token === undefined) return [];
  const result = readResult(member.value, unit);
  const declared = `${className}.${upperFirst(name)}Result`;
  const lifted = result.returns && unit.interfaces.get(declared);
  const method = {
    token,
    name,
    ...docsOf(unit, member),
    ...readArguments(member.value, unit, true),
    ...(lifted ? { outputs: readInterface(lifted, unit) } : result),
    plainResult: returnsPromise(member.value) || undefined,
  };
  return [{ method, isLifted: lifted !== undefined }];
}
