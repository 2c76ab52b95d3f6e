// What the API server asks of every object's metadata, which no kind's schema states.
import { nameForms, type KubernetesKind } from '../model/kubernetes.ts';
import { findingAt, type Finding, type Path } from './finding.ts';
import { fieldOf, fieldsOf, isNull, itemsOf, textOf, type Value } from './tree.ts';

const { label, subdomain, word, prefix } = nameForms;
const whole = (pattern: string, flags?: string) => new RegExp(`^(?:${pattern})$`, flags);
const key = `(?:(?=[^/]{1,253}/)${subdomain}/)?${word}`;
const keyText = 'up to 63 letters, digits, "-", "_" and ".", with a letter or digit at each end';

export const metadataForms = {
  name: [
    whole(`(?!.{254})${subdomain}`),
    'must be up to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end',
  ],
  prefix: [
    whole(`(?!.{254})(?:${prefix})|`),
    'must be up to 253 lower-case letters, digits, "-" and ".", with a letter or digit at the start',
  ],
  namespace: [
    whole(`(?!.{64})${label}|`),
    'must be up to 63 lower-case letters, digits and "-", with a letter or digit at each end',
  ],
  label: [whole(`${word}|`), `must be ${keyText}`],
  key: [whole(key), `must be named by an optional domain and "/", then ${keyText}`],
  annotation: [whole(key, 'i'), `must be named by an optional domain and "/", then ${keyText}`],
} as const;

export function judgeMetadata(object: Value, { scope, isBuiltIn }: KubernetesKind): Finding[] {
  const findings: Finding[] = [];
  const at = (name: string) => fieldOf(object, 'metadata', name);
  function check(
    form: keyof typeof metadataForms,
    path: Path,
    value?: Value,
    text = textOf(value),
  ) {
    const [pattern, demand] = metadataForms[form];
    // A variable in a key is filled in before the server sees it.
    if (value && text !== undefined && !pattern.test(text) && !text.includes('${'))
      findings.push(findingAt(['metadata', ...path], value, { kind: 'malformed', demand }));
  }
  // Built-in kinds have rules of their own for names, and their schemas type all metadata.
  if (!isBuiltIn) {
    if (!at('generateName') || textOf(at('name'))) check('name', ['name'], at('name'));
    check('prefix', ['generateName'], at('generateName'));
    for (const name of ['finalizers', 'ownerReferences']) {
      const list = at(name);
      if (list && list.kind !== 'list' && list.kind !== 'hole' && !isNull(list))
        findings.push(findingAt(['metadata', name], list, { kind: 'type', expected: ['array'] }));
    }
  }
  if (scope !== 'Cluster') check('namespace', ['namespace'], at('namespace'));
  for (const [name, value] of fieldsOf(at('labels'))) {
    check('key', ['labels', name], value, name);
    check('label', ['labels', name], value);
  }
  for (const [name, value] of fieldsOf(at('annotations')))
    check('annotation', ['annotations', name], value, name);
  for (const [index, value] of itemsOf(at('finalizers')).entries())
    check('key', ['finalizers', index], value);
  return findings;
}
