import { sortedByName } from '../../../model/order.ts';
import { providerToken } from '../../../model/pulumi.ts';
import type { Resource } from '../../../model/symbol.ts';
import { kindsByBaseClass } from '../pulumi-sdk/members.ts';
import { readAnnotation } from './annotations.ts';
import { readMethods } from './callables.ts';
import { readDocstring } from './docstrings.ts';
import { applyConstructor, deprecationsIn, readFields, type Fields } from './fields.ts';
import {
  assignmentsIn,
  callsIn,
  callsWithin,
  findNamed,
  functionsIn,
  itemsOf,
  keywordOf,
  lastNameOf,
  nameOf,
  scalarOf,
  stringOf,
  stringsIn,
} from './syntax/queries.ts';
import type { Call, ClassDefinition, FunctionDefinition, Statement } from './syntax/tree.ts';

export interface ResourceDeclaration {
  className: string;
  resource: Omit<Resource, 'name' | 'module'>;
  /** As in `rules[*].port`. */
  replacePaths: string[];
}

const fixedParameters = new Set(
  '__self__ resource_name id opts __props__ __name__ __opts__'.split(' '),
);

/** Nothing for a class that is no resource, or was written by hand. */
export function readResource(
  definition: ClassDefinition,
  classes: Map<string, ClassDefinition>,
): ResourceDeclaration | undefined {
  const kind = kindsByBaseClass.get(nameOf(definition.bases[0]));
  const functions = functionsIn(definition.body);
  const documented = functions.find(({ name }) => name === '__init__');
  const constructor = functions.find(({ name }) => name === '_internal_init') ?? documented;
  if (!kind || !documented || constructor?.parameters[0]?.name !== '__self__') return undefined;
  const calls = callsIn(constructor.body);
  const written = stringOf(registrationIn(calls)?.items[0]);
  if (written === undefined) return undefined;

  const outputs = readFields(definition);
  const fieldsOf = (className: string, method: FunctionDefinition) => {
    const shape = classes.get(className);
    return shape ? readFields(shape) : readParameters(method, outputs);
  };
  const inputs = fieldsOf(propsClassOf(constructor.body), documented);
  const lookup = functions.find(({ name }) => name === 'get');
  const state = lookup && fieldsOf(`_${definition.name}State`, lookup);
  applyInitialiser(inputs, constructor.body);

  const options = calls.filter((call) => lastNameOf(call) === 'ResourceOptions');
  const listed = (name: string) => options.flatMap((call) => stringsIn(keywordOf(call, name)));
  const secrets = new Set(listed('additional_secret_outputs'));
  for (const [name, output] of outputs) {
    const filter = state?.get(name);
    if (secrets.has(output.name)) output.secret = true;
    if (secrets.has(output.name) && filter) filter.secret = true;
    // Before mid-2023 only constructors told of deprecations.
    output.deprecation ??= filter?.deprecation;
  }
  const aliases = calls
    .filter((call) => lastNameOf(call) === 'Alias')
    .flatMap((call) => stringOf(keywordOf(call, 'type_')) ?? []);

  const names = documented.parameters.map(({ name }) => name);
  const resource = {
    kind,
    token: kind === 'provider' ? providerToken(written) : written,
    description: readDocstring(documented.body, names).description,
    deprecation: deprecationsIn(constructor.body).get(definition.name),
    inputs: sortedByName([...inputs.values()]),
    outputs: sortedByName([...outputs.values()]),
    state: state && sortedByName([...state.values()]),
    methods: readMethods(definition.body),
    aliases: [...new Set(aliases)],
  };
  return { className: definition.name, resource, replacePaths: listed('replace_on_changes') };
}

export function isResourceClass({ bases }: ClassDefinition): boolean {
  return kindsByBaseClass.has(nameOf(bases[0]));
}

/** The call of `super(…).__init__(…)`, which ends a constructor. */
export function registrationIn(calls: Call[]): Call | undefined {
  return calls.find(({ target }) => nameOf(itemsOf(target)[0]) === 'super');
}

/** The class in `__props__ = FooArgs.__new__(FooArgs)`. */
function propsClassOf(body: Statement[]): string {
  return nameOf(findNamed(callsIn(body), '__new__')?.items[0]);
}

/** Before April 2021 there were no classes of arguments, and so no getters with their wire names. */
function readParameters({ parameters, body }: FunctionDefinition, outputs: Fields): Fields {
  const own = parameters.filter(({ name }) => !fixedParameters.has(name));
  const names = own.map(({ name }) => name);
  const descriptions = readDocstring(body, names).parameters;
  const camelCase = (name: string) =>
    name.replace(/_(.?)/g, (_, next: string) => next.toUpperCase());
  return new Map(
    own.map(({ name, annotation }) => [
      name,
      {
        name: outputs.get(name)?.name ?? camelCase(name),
        type: readAnnotation(annotation).type,
        required: false,
        description: descriptions.get(name),
      },
    ]),
  );
}

function applyInitialiser(inputs: Fields, body: Statement[]): void {
  applyConstructor(inputs, body);
  for (const { target, value } of assignmentsIn(body)) {
    const input = inputs.get(stringOf(itemsOf(target)[0]) ?? '');
    if (!input) continue;
    input.constant ??= scalarOf(value);
    if (findNamed(callsWithin(value), 'secret')) input.secret = true;
  }
  for (const call of callsIn(body)) {
    const [, name = ''] = /^Missing required property '(.+)'$/.exec(stringsIn(call)[0] ?? '') ?? [];
    const input = inputs.get(name);
    if (input) input.required = true;
  }
}
