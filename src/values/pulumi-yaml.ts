// How a Pulumi YAML program names resources and functions.
import { lowerFirst } from '../model/text.ts';
import { fieldOf, fieldsOf, textOf, type Value } from './tree.ts';

/** As the engine resolves `random:RandomPet` and `aws:s3:Bucket`. */
export function tokensOf(written: string): string[] {
  const parts = written.split(':');
  const [provider = '', module = '', name = ''] =
    parts.length === 2 ? parts.toSpliced(1, 0, 'index') : parts;
  return [`${provider}:${module}:${name}`, `${provider}:${module}/${lowerFirst(name)}:${name}`];
}

/** `fn::invoke`, or its short form `fn::aws:ec2:getAmi`. */
export function callOf(value: Value) {
  const [key = '', body] =
    (value.kind === 'object' && value.fields.size === 1 && fieldsOf(value)[0]) || [];
  if (!body) return undefined;
  const isLong = key.toLowerCase() === 'fn::invoke';
  const named = isLong ? fieldOf(body, 'function') : body;
  const token = isLong ? textOf(named) : /^fn::([^:]+(?::[^:]+){1,2})$/.exec(key)?.[1];
  if (!named || !token) return undefined;
  const returned = isLong ? fieldOf(body, 'return') : undefined;
  const steps = [textOf(returned) ?? []].flat();
  const result = { tokens: tokensOf(token), isFunction: true, steps };
  const given = isLong ? fieldOf(body, 'arguments') : body;
  return { result, given, line: named.line, returnLine: (returned ?? named).line };
}
