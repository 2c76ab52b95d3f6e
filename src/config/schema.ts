import { z } from 'zod';
import { basePath, webAddress } from './address.ts';

const text = z.string().trim().min(1, 'This must not be empty.');

const source = text.describe('A schema file or a folder, relative to this file.');

const version = text
  .refine((label) => label.toLowerCase() !== 'latest', {
    error: '"latest" cannot label a release, since it is the address of the newest one.',
    params: { hint: 'Give its version, or a label such as "main".' },
  })
  .describe('The version, in place of what the folder or the schema says.');

const versionedSource = z.strictObject({ source, version: version.optional() });

const provider = z.strictObject({
  title: text.optional().describe("The name shown on pages. Default: the schema's display name."),
  versions: z
    .array(z.union([source, versionedSource]))
    .optional()
    .describe('The sources of its releases, in any order.'),
  referencePages: z
    .array(webAddress)
    .optional()
    .describe("Addresses of the provider's own documentation."),
});

const providers = z.preprocess(
  (value, context) => {
    // Zod would drop this key without a word.
    if (Object.hasOwn(Object(value) as object, '__proto__')) {
      context.addIssue({ code: 'custom', message: '"__proto__" cannot name a provider.' });
    }
    return value;
  },
  z.record(text, provider),
);

export const configSchema = z
  .strictObject({
    $schema: z.string().optional().describe('Where an editor finds this JSON Schema.'),
    title: text.optional().describe('The name of the site. Default: "API reference".'),
    description: text.optional().describe('A sentence about the site, for its home page.'),
    base: basePath
      .optional()
      .describe('The path that the site is served under. Default: the path of "site", else "/".'),
    site: webAddress.optional().describe('The public address of the site.'),
    out: text.optional().describe('The output folder, relative to this file. Default: "dist".'),
    providers: providers.optional().describe('Providers, by the name that they have in URLs.'),
  })
  .meta({ title: 'provdoc.yaml' });

export type Config = z.output<typeof configSchema>;

/** The keys that the mapping at a path accepts. */
export function knownKeysAt(path: PropertyKey[]): string[] {
  const mapping = path.length === 0 ? configSchema : path.length === 2 ? provider : versionedSource;
  return Object.keys(mapping.shape).filter((key) => key !== '$schema');
}

/** The content of provdoc.schema.json. */
export function configJsonSchema(): object {
  return z.toJSONSchema(configSchema, {
    io: 'input',
    target: 'draft-7',
    override: ({ zodSchema, jsonSchema }) => {
      // provdoc reads `version: 1.10` as text, but an editor sees a number.
      if (zodSchema === version) Object.assign(jsonSchema, { type: ['string', 'number'] });
    },
  });
}
