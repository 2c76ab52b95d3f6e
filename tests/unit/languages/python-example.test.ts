import { describe, expect, it } from 'vitest';
import type { JsonValue } from '../../../src/model/property.ts';
import { minimalProgram, programWith } from './script-examples.ts';

describe('a Pulumi Python example', () => {
  it('uses Args classes and enums, and escapes keywords', () => {
    expect(minimalProgram('python', 'Vault')).toMatchInlineSnapshot(`
      "import pulumi
      import pulumi_demo as demo

      config = pulumi.Config()
      class_ = config.require_secret("class")
      pin = config.require_int("pin")
      signature = config.require_secret("signature")

      example = demo.store.v1.Vault(
          "example",
          class_=class_,
          pin=pin,
          rules=[
              demo.RuleArgs(
                  from_=8,
                  signature=signature,
              ),
          ],
          tier=demo.Tier.COLD_STORAGE,
      )"
    `);
  });

  it('creates components, looks up resources and reads values of unknown types', () => {
    expect(minimalProgram('python', 'Member')).toMatchInlineSnapshot(`
      "import pulumi
      import pulumi_cloud as cloud
      import pulumi_demo as demo

      config = pulumi.Config()
      policy = config.require_object("policy")

      group = demo.Group(
          "group",
          size=2,
      )
      role = cloud.iam.Role.get("role", "existing-id")

      example = demo.Member(
          "example",
          group=group,
          policy=policy,
          role=role,
      )"
    `);
  });

  it('passes an Output to a function as an argument, but not inside of one', () => {
    expect(minimalProgram('python', 'getRule')).toMatchInlineSnapshot(`
      "import pulumi
      import pulumi_demo as demo

      config = pulumi.Config()
      signature = config.require("signature")
      seal = config.require_secret("seal")

      example = demo.get_rule_output(
          rule=demo.Rule(
              from_=8,
              signature=signature,
          ),
          seal=seal,
      )"
    `);
  });

  it('keeps no result of a function that has none', () => {
    expect(minimalProgram('python', 'notify')).toContain('\n\ndemo.notify(\n    seal=seal,\n)');
  });

  it('makes room for a long callee with parentheses', () => {
    const name = `${'Wide'.repeat(18)}Box`;
    expect(minimalProgram('python', name)).toContain(`example = (\n    demo.${name}(\n`);
  });

  const long = 'x'.repeat(80);
  it.each<[JsonValue, string]>([
    [[true, false, null, 1e21, [], {}], '[True, False, None, 1e21, [], {}]'],
    ['say "hi"\\\n\u2028', String.raw`'say "hi"\\\n\u2028'`],
    [{ 'a-b': 1 }, '{\n        "a-b": 1,\n    }'],
    [[long], `[\n        "${long}",\n    ]`],
  ])('writes %j', (data, expected) => {
    expect(programWith('python', data)).toContain(`    data=${expected},\n`);
  });
});
