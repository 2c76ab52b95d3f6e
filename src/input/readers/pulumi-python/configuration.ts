import type { Property } from '../../../model/property.ts';
import type { PrimitiveName, TypeRef } from '../../../model/types.ts';
import { docTextOf } from './docstrings.ts';
import { deprecationIn, readFallback } from './fields.ts';
import {
  assignmentsIn,
  callsIn,
  functionsIn,
  lastNameOf,
  nameOf,
  stringOf,
} from './syntax/queries.ts';
import type { Expression, Statement } from './syntax/tree.ts';

export interface Configuration {
  packageName: string;
  settings: Property[];
}

const getterTypes = new Map<string, PrimitiveName>([
  ['get_bool', 'boolean'],
  ['get_int', 'integer'],
  ['get_float', 'number'],
]);

/** Reads `config/vars.py`, whose settings were variables until mid-2021 and are getters since. */
export function readConfiguration(module: Statement[]): Configuration | undefined {
  const bag = assignmentsIn(module).find(({ target }) => nameOf(target) === '__config__')?.value;
  const packageName = bag?.kind === 'call' ? stringOf(bag.items[0]) : undefined;
  if (packageName === undefined) return undefined;
  const settings = module.flatMap((statement, index) =>
    statement.kind === 'class'
      ? functionsIn(statement.body).flatMap(({ body, decorators }) =>
          readSetting(body.at(-1), body[0], decorators),
        )
      : readSetting(statement, module[index + 1], []),
  );
  return { packageName, settings };
}

function readSetting(
  statement: Statement | undefined,
  documentation: Statement | undefined,
  decorators: Expression[],
): Property[] {
  if (!statement || !('value' in statement)) return [];
  const getter = callsIn([statement]).find((call) => nameOf(call).startsWith('__config__.'));
  const name = stringOf(getter?.items[0]);
  if (name === undefined) return [];
  return [
    {
      name,
      type: { kind: 'primitive', name: getterTypes.get(lastNameOf(getter)) ?? 'string' },
      required: false,
      description: docTextOf(documentation),
      deprecation: deprecationIn(decorators),
      ...readFallback(statement.value),
    },
  ];
}

/**
 * Python hands over most settings as text, so the rest comes from the provider's input of the same
 * name. `ownType` finds the object type that the config module declares for a setting.
 */
export function completeSetting(
  setting: Property,
  input: Property | undefined,
  ownType: TypeRef | undefined,
): Property {
  if (!input) return { ...setting, type: ownType ?? setting.type };
  const retyped = (type: TypeRef): TypeRef => {
    if (type.kind === 'named') return ownType ?? type;
    return 'element' in type ? { ...type, element: retyped(type.element) } : type;
  };
  return {
    ...setting,
    type: retyped(input.type),
    required: input.required,
    secret: input.secret,
    deprecation: setting.deprecation ?? input.deprecation,
  };
}
