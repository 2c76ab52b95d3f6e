import { load } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import type { JsonValue } from '../../../src/model/property.ts';
import { minimalProgram, programWith } from './script-examples.ts';

describe('a Pulumi YAML example', () => {
  it('is a whole project that declares its secrets', () => {
    expect(minimalProgram('yaml', 'Vault')).toMatchInlineSnapshot(`
      "name: example
      runtime: yaml
      config:
        class:
          type: string
          secret: true
        pin:
          type: integer
          secret: true
        signature:
          type: string
          secret: true
      resources:
        example:
          type: demo:store/v1:Vault
          properties:
            class: \${class}
            pin: \${pin}
            rules:
              - from: 8
                signature: \${signature}
            tier: cold-storage"
    `);
  });

  it('creates components, looks up resources and reads values of unknown types', () => {
    expect(minimalProgram('yaml', 'Member')).toMatchInlineSnapshot(`
      "name: example
      runtime: yaml
      config:
        policy:
          type: object
      resources:
        group:
          type: demo:Group
          properties:
            size: 2
        role:
          type: cloud:iam/role:Role
          get:
            id: existing-id
        example:
          type: demo:Member
          properties:
            group: \${group}
            policy: \${policy}
            role: \${role}"
    `);
  });

  it('invokes a function', () => {
    expect(minimalProgram('yaml', 'notify')).toMatchInlineSnapshot(`
      "name: example
      runtime: yaml
      config:
        seal:
          type: string
          secret: true
      variables:
        example:
          fn::invoke:
            function: demo:notify
            arguments:
              seal: \${seal}"
    `);
  });

  it.each<[JsonValue, JsonValue]>([
    ['${name}', '$${name}'],
    ['$${name} $$ $5', '$$$${name} $$$ $5'],
    [{ '${key}': ['${item}'] }, { '$${key}': ['$${item}'] }],
    ['true', 'true'],
    ['a: "b"\n# c\u2028', 'a: "b"\n# c\u2028'],
  ])('keeps %j as data', (value, data) => {
    expect(load(programWith('yaml', value))).toHaveProperty('resources.example.properties', {
      data,
    });
  });
});
