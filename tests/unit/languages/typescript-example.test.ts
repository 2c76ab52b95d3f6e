import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { format } from 'prettier';
import { describe, expect, it } from 'vitest';
import { manifestExample } from '../../../src/languages/typescript/kubernetes.ts';
import type { JsonValue } from '../../../src/model/property.ts';
import { exampleWith, minimalProgram, programWith } from './script-examples.ts';

describe('a Pulumi TypeScript example', () => {
  it('has no arguments when it needs none', () => {
    expect(minimalProgram('typescript', 'Empty')).toMatchInlineSnapshot(`
      "import * as demo from "@pulumi/demo";

      const example = new demo.Empty("example");"
    `);
  });

  it('reads secrets, as plain values where no Output is taken', () => {
    expect(minimalProgram('typescript', 'Vault')).toMatchInlineSnapshot(`
      "import * as demo from "@pulumi/demo";
      import * as pulumi from "@pulumi/pulumi";

      const config = new pulumi.Config();
      const class_ = config.requireSecret("class");
      const pin = config.requireNumber("pin");
      const signature = config.requireSecret("signature");

      const example = new demo.store.v1.Vault("example", {
        class: class_,
        pin,
        rules: [
          {
            from: 8,
            signature,
          },
        ],
        tier: demo.Tier.Cold_storage,
      });"
    `);
  });

  it('creates components, looks up resources and reads values of unknown types', () => {
    expect(minimalProgram('typescript', 'Member')).toMatchInlineSnapshot(`
      "import * as cloud from "@pulumi/cloud";
      import * as demo from "@pulumi/demo";
      import * as pulumi from "@pulumi/pulumi";

      const config = new pulumi.Config();
      const policy = config.requireObject<any>("policy");

      const group = new demo.Group("group", {
        size: 2,
      });
      const role = cloud.iam.Role.get("role", "existing-id");

      const example = new demo.Member("example", {
        group,
        policy,
        role,
      });"
    `);
  });

  it('ends for a component that needs another of its kind', () => {
    expect(minimalProgram('typescript', 'Loop')).toContain('config.requireObject<any>("parent")');
  });

  it('writes an enum member as its value when only its Python name is known', () => {
    expect(minimalProgram('typescript', 'Vault', 'python')).toContain('"cold-storage"');
  });

  it('calls the Output form of a function', () => {
    expect(minimalProgram('typescript', 'getRule')).toContain('example = demo.getRuleOutput({');
  });

  it('fills the gaps between positional arguments', () => {
    expect(minimalProgram('typescript', 'notify')).toContain(
      'const seal = config.require("seal");\n\ndemo.notify(undefined, seal);',
    );
  });

  it.each<JsonValue>([
    'say "hi"\\\n${x}\u2028',
    `it's "both" kinds`,
    JSON.parse('{"__proto__": {"a-b": 1e21}, "null": null, "true": true}') as JsonValue,
  ])('keeps %j as data', (data) => {
    const [, statement] = programWith('typescript', data).split('\n\n');
    const context = { demo: { Empty: Array } };
    const passed: unknown = runInNewContext(`${statement} example[1]`, context);
    expect(JSON.stringify(passed)).toBe(JSON.stringify({ data }));
  });

  it('breaks long names where Prettier would', async () => {
    const code = `${minimalProgram('typescript', 'Wide'.repeat(19))}\n`;
    expect(code).toBe(await format(code, { parser: 'typescript' }));
  });

  it('is laid out as Prettier would', async () => {
    const word = fc.string({ maxLength: 90, size: 'max' });
    const key = fc.stringMatching(/^[a-z][a-z-]{0,40}$/);
    const { value } = fc.letrec<{ value: JsonValue }>((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.oneof(word, fc.integer(), fc.boolean()),
        fc.array(fc.integer(), { maxLength: 20 }),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(key, tie('value'), { maxKeys: 3 }),
      ),
    }));
    const isStable = fc.asyncProperty(value, async (data) => {
      const code = `${programWith('typescript', data)}\n`;
      expect(code).toBe(await format(code, { parser: 'typescript' }));
    });
    await fc.assert(isStable, { seed: 1, numRuns: 100 });
  }, 60_000);
});

describe('a cdktf example', () => {
  it('is a whole app, in which Terraform finds no template', () => {
    expect(manifestExample(exampleWith({ '${a}': '%{ if } $5' })).code).toMatchInlineSnapshot(`
      "import { Manifest } from "@cdktf/provider-kubernetes/lib/manifest";
      import { KubernetesProvider } from "@cdktf/provider-kubernetes/lib/provider";
      import { App, TerraformStack } from "cdktf";

      const app = new App();
      const stack = new TerraformStack(app, "example");
      new KubernetesProvider(stack, "kubernetes", { configPath: "~/.kube/config" });

      new Manifest(stack, "example", {
        manifest: {
          data: {
            "$\${a}": "%%{ if } $5",
          },
        },
      });

      app.synth();"
    `);
  });
});
