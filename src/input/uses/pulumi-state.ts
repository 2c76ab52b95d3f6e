import { isProviderToken } from '../../model/pulumi.ts';
import type { Mention } from '../../values/mention.ts';
import {
  emptyObject,
  fieldOf,
  holeAt,
  itemsOf,
  mapChildren,
  textAt,
  textOf,
  type Value,
  withFields,
} from '../../values/tree.ts';
import type { Finds } from './user-file.ts';

/** The key by which Pulumi marks a secret, an asset or a reference to a resource. */
const signature = '4dabf18193072939515e22adb298388d';
const pendingValue = '04da6b54-80e4-46f7-96ec-b56ff0331ba9';

/** Reads `pulumi stack export`, or a backend's checkpoint. False for any other document. */
export function readState(document: Value, file: string, finds: Finds): boolean {
  const deployment = fieldOf(document, 'deployment') ?? fieldOf(document, 'checkpoint', 'latest');
  if (!fieldOf(deployment, 'manifest') && !fieldOf(deployment, 'resources')) return false;
  for (const resource of itemsOf(fieldOf(deployment, 'resources'))) {
    const type = fieldOf(resource, 'type');
    const token = textOf(type);
    if (!type || !token || isTrue(fieldOf(resource, 'delete'))) continue;
    const isProvider = isProviderToken(token);
    const object = textAt(resource, 'urn')?.split('::').at(-1);
    const add = (role: Mention['role'], value: Value) =>
      finds.mention({ tokens: [token], role, value, form: 'state', object, file, line: type.line });
    const [inputs, outputs] = ['inputs', 'outputs'].map((key) => fieldOf(resource, key));
    // A state leaves out inputs that are empty.
    const given = asWritten(inputs ?? emptyObject(resource.line), isProvider);
    add(isTrue(fieldOf(resource, 'external')) ? 'looksUp' : 'sets', given);
    if (outputs) add('holds', asWritten(outputs, isProvider));
  }
  return true;
}

/** A provider's settings are stored as JSON inside a string. */
export function isEncoded(setting: Value): boolean {
  return /^(?:[[{]|true$|false$|\d+$)/.test(textOf(setting) ?? '');
}

function isTrue(value: Value | undefined): boolean {
  return value?.kind === 'scalar' && value.value === true;
}

/** Without the engine's bookkeeping, and without the defaults that the provider has filled in. */
function asWritten(value: Value, isProvider: boolean): Value {
  const { line } = value;
  if (value.kind === 'list') return mapChildren(value, (item) => asWritten(item, false));
  if (value.kind !== 'object') {
    const isUnknown = (isProvider && isEncoded(value)) || textOf(value) === pendingValue;
    return isUnknown ? holeAt(line) : value;
  }
  if (value.fields.has(signature)) return holeAt(line);
  const defaults = itemsOf(value.fields.get('__defaults')).map(textOf);
  const own = [...value.fields].filter(([key]) => !key.startsWith('__') && !defaults.includes(key));
  return mapChildren(withFields(value, own), (field) => asWritten(field, isProvider));
}
