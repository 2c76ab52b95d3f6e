import { z } from 'zod';
import { languageIds } from '../../model/language.ts';
import type { JsonValue } from '../../model/property.ts';
import { percentDecoded } from '../../model/text.ts';
import { segmentsOf } from '../sources/files.ts';
import { providerAddress } from '../sources/terraform/provider.ts';

export const text = z.string().trim().min(1, 'This must not be empty.');

/** The path that a site is served under, as `/` or `/x/`, URL-encoded. */
export const basePath = z.string().transform((value, context) => {
  const segments = value.split('/').filter((segment) => segment !== '' && segment !== '.');
  // Each is encoded once, whether or not it was written encoded.
  const encoded = segments.map(percentDecoded).map(encodeURIComponent);
  if (/[:?#\\]/.test(value) || encoded.some((segment) => /^\.\.?$/.test(segment))) {
    const hint = 'Write a path such as /docs/. A whole address belongs in "site" or --site.';
    context.addIssue({ code: 'custom', message: 'This is not a base path.', params: { hint } });
  }
  return ['', ...encoded, ''].join('/');
});

export const webAddress = z
  .string()
  .trim()
  .refine((value) => /^https?:\/\//i.test(value) && URL.canParse(value), {
    error: 'This is not a web address.',
    params: { hint: 'Write it in full, as in https://example.com/docs/.' },
  });

const hexColour = z
  .string()
  .trim()
  .refine((value) => /^#?(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(value), {
    error: 'This is not a hex colour.',
    params: { hint: "Write it as in CSS, in quotes: '#0b6b63'." },
  });

const source = text.describe(
  'A file, folder or archive relative to this file, a URL, git:URL#TAG, npm:NAME@VERSION, pypi:NAME==VERSION or terraform:NAMESPACE/NAME@VERSION.',
);

const version = text
  .refine((label) => label.toLowerCase() !== 'latest', {
    error: '"latest" cannot label a release, since it is the address of the newest one.',
    params: { hint: 'Give its version, or a label such as "main".' },
  })
  .describe('The version, in place of what the folder or the schema says.');

const examples = text
  .optional()
  .describe('A folder of Terraform examples or Kubernetes samples, relative to this file.');

const docs = text
  .optional()
  .describe(
    "The provider's docs: a folder or archive relative to this file, a URL or git:URL#TAG.",
  );

const schema = text
  .refine(
    (value) =>
      value === 'build' ||
      (value.startsWith('terraform:') && providerAddress.test(value.slice('terraform:'.length))),
    {
      error: 'This is neither "build" nor the address of a provider.',
      params: { hint: 'Write build, or terraform:NAMESPACE/NAME without a version.' },
    },
  )
  .optional()
  .describe(
    'Runs a Terraform provider for its schema: terraform:NAMESPACE/NAME downloads it, and "build" compiles it.',
  );

const helmValues = text
  .optional()
  .describe('A file of values to render a Helm chart with, relative to this file.');

const guides = text
  .optional()
  .describe('A folder of Markdown and MDX guides, relative to this file.');

const versionedSource = z.strictObject({
  source,
  version: version.optional(),
  schema,
  helmValues,
  examples,
  docs,
});

const limit = text
  .regex(/^[1-9]\d*$/, 'This must be a whole number above 0.')
  .transform(Number)
  .describe('How many of the newest tags to read. Default: all.');

const pathInRepository = text
  .transform(segmentsOf)
  .refine(
    (segments) => segments.every((segment) => segment !== '..' && !segment.includes('\n')),
    'This must be one path inside the repository.',
  )
  .transform((segments) => segments.join('/'))
  .describe('The file or folder to read from each tag. Default: the whole repository.');

const gitSource = z.strictObject({
  git: text.describe('The address of a git repository. Each of its tags gives a release.'),
  tags: text.optional().describe('The tags to read, with * and ? as wildcards. Default: "*".'),
  path: pathInRepository.optional(),
  limit: limit.optional(),
  schema,
  helmValues,
  examples,
  docs,
});

const versionEntry = z.union([source, versionedSource, gitSource]);

export type VersionEntry = z.output<typeof versionEntry>;

const provider = z.strictObject({
  title: text.optional().describe("The name shown on pages. Default: the schema's display name."),
  versions: z.array(versionEntry).optional().describe('The sources of its releases, in any order.'),
  guides,
  examples,
  docs,
  pages: text
    .optional()
    .describe('A folder of MDX pages that replace generated ones, relative to this file.'),
  hide: z
    .array(text)
    .optional()
    .describe(
      'Symbols, types and fields to leave out, named as for "explain", with * for any part.',
    ),
  languages: z
    .array(z.enum(languageIds, `This must be one of ${languageIds.join(', ')}.`))
    .min(1, 'This must list a language.')
    .optional()
    .describe('The languages to offer. Default: all that the provider has.'),
  referencePages: z
    .array(webAddress)
    .optional()
    .describe('URL prefixes that descriptions cite, and that this site answers.'),
  referenceTargets: z
    .record(text, text)
    .optional()
    .describe('Where a claimed URL leads, as in "secret#azure: Secret.azureSdk".'),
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

const frontMatter = z
  .record(z.string(), z.unknown() as z.ZodType<JsonValue>)
  .refine(hasNoCycle, 'An alias here contains itself.')
  .describe('Front matter for every page that "provdoc generate" writes as Markdown.');

function hasNoCycle(value: object): boolean {
  try {
    JSON.stringify(value);
    return true;
  } catch {
    return false;
  }
}

export const configSchema = z
  .strictObject({
    $schema: z.string().optional().describe('Where an editor finds this JSON Schema.'),
    title: text
      .optional()
      .describe(
        'The name of the site. Default: "API reference", after the name of a lone provider.',
      ),
    description: text.optional().describe('A sentence about the site, for its home page.'),
    logo: text.optional().describe('An image for the header and the tab, relative to this file.'),
    accent: hexColour.optional().describe("The colour of links, in quotes: '#0b6b63'."),
    repository: webAddress.optional().describe('A repository that the header links to.'),
    guides,
    base: basePath
      .optional()
      .describe('The path that the site is served under. Default: the path of "site", else "/".'),
    site: webAddress.optional().describe('The public address of the site.'),
    out: text.optional().describe('The output folder, relative to this file. Default: "dist".'),
    frontMatter: frontMatter.optional(),
    policy: text
      .optional()
      .describe(
        'What counts as breaking: a policy file relative to this file, "crdify" or "schema-tools".',
      ),
    sources: z
      .array(source)
      .optional()
      .describe('Sources that name their own providers, such as a lock file.'),
    providers: providers.optional().describe('Providers, by the name that they have in URLs.'),
  })
  .meta({ title: 'provdoc.yaml' });

export type Config = z.output<typeof configSchema>;

/** The keys that the mapping at a path accepts. */
export function knownKeysAt(path: PropertyKey[], value: object): string[] {
  const entry = 'git' in value ? gitSource : versionedSource;
  const mapping = path.length === 0 ? configSchema : path.length === 2 ? provider : entry;
  return Object.keys(mapping.shape).filter((key) => key !== '$schema');
}

/** The content of provdoc.schema.json. */
export function configJsonSchema(): object {
  return z.toJSONSchema(configSchema, {
    io: 'input',
    target: 'draft-7',
    override: ({ zodSchema, jsonSchema }) => {
      // provdoc reads `version: 1.10` and `limit: 5` as text, but an editor sees numbers.
      if (zodSchema === version || zodSchema === limit)
        Object.assign(jsonSchema, { type: ['string', 'number'] });
    },
  });
}
