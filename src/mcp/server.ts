import { McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { changesIn } from '../build/look-up/changes.ts';
import { explain } from '../build/look-up/explain.ts';
import type { Search } from '../build/look-up/search.ts';
import type { Shelf } from '../build/look-up/shelf.ts';
import { validateFiles } from '../build/look-up/validate.ts';
import { severities } from '../diff/change.ts';
import { changesAnswer } from '../document/report/index.ts';
import { validationReport } from '../document/report/validation.ts';
import { languageIds } from '../model/language.ts';
import { withLf } from '../model/text.ts';
import { toolAdder } from './add-tool.ts';
import { exampleAnswer, providersAnswer, searchAnswer } from './answers.ts';
import { pageSize } from './paging.ts';

export interface Holdings {
  shelf: Shelf;
  search: Search;
}

const instructions = `The API reference of the infrastructure providers (Pulumi, Kubernetes, Terraform) that this project pins. \
Trust it over your memory of them. To write code: search for the resource, explain it and each nested field that you need \
in your language, and then ask for an example with those fields, which has the imports and the exact types. Then validate what you wrote. \
Answers are Markdown, in pages of at most ${pageSize.toLocaleString('en')} characters.`;

const words = z.string().trim().min(1).max(1000);
const flag = z.boolean().optional();
const provider = words.optional().describe('Only this provider, as list_providers names it.');
const name = words.describe(
  'A resource, function or type in any spelling, with an optional dotted path to a field: "aws_s3_bucket", "data.aws_ami.filter", "s3.Bucket.versioning", "gitrepo.spec.ref".',
);
const spelling = {
  language: z
    .enum(languageIds)
    .optional()
    .describe(
      'The language that you write in. It decides names and types. Default: the provider’s first.',
    ),
  provider,
  release: words.optional().describe('A version that list_providers names. Default: the latest.'),
};

/** The tools only read, and only these holdings: no argument is a path or an address. */
export function createServer({ shelf, search }: Holdings, version: string): McpServer {
  const server = new McpServer({ name: 'provdoc', version }, { instructions });
  const addTool = toolAdder(server, shelf);

  addTool(
    'list_providers',
    'List the providers that this server knows, with their releases and languages.',
    {},
    () => providersAnswer(shelf),
  );
  addTool(
    'search',
    'Find resources, functions and fields by name or by what they do. Gives names for explain and example, the best first.',
    {
      query: words.describe('A name in any spelling, or a few words.'),
      provider,
      kind: words
        .optional()
        .describe('Only this kind, such as "resource", "function" or "property".'),
      limit: z.int().min(1).max(100).default(10).describe('How many results at most.'),
    },
    ({ query, ...filters }) => searchAnswer(search, query, filters),
  );
  addTool(
    'explain',
    'Explain a resource, function, type or nested field: its fields with their exact names, types, allowed values and which are required, a minimal program, and its history. To go deeper, add a field to the name. The name of a provider or module, with a slash after it, lists what it has.',
    {
      name,
      ...spelling,
      recursive: flag.describe('List the fields at every depth, without descriptions.'),
    },
    (input) => explain(shelf, input.name, input),
  );
  addTool(
    'example',
    'Write a whole program or manifest for a resource or function, with the package to install and the imports. It sets what is required, and the fields that you name.',
    {
      name,
      fields: z
        .array(words)
        .max(50)
        .optional()
        .describe(
          'Dotted paths below the name that the program must set, such as ["tags", "rules.ports"].',
        ),
      full: flag.describe('Set every field below the name that can be set together.'),
      ...spelling,
    },
    (input) => exampleAnswer(shelf, input.name, input),
  );
  addTool(
    'changes',
    'List what changed between two releases of a provider, the breaking changes first.',
    {
      provider,
      from: words
        .optional()
        .describe('The older version. Default: the one before "to", stable if "to" is.'),
      to: words.optional().describe('The newer version. Default: the latest.'),
      name: words.optional().describe('Only the changes to this resource, function or type.'),
      severity: z
        .enum(severities)
        .optional()
        .describe('Only these changes. Default: all but "docs".'),
    },
    async (input) => changesAnswer(await changesIn(shelf, input), input.severity),
  );
  addTool(
    'validate',
    'Check the text of a manifest, a Terraform file or a Pulumi YAML program against the latest releases: unknown and missing fields, types, bounds and rules, each with its line. Use it on what you wrote.',
    {
      text: z.string().min(1).max(1_000_000).describe('The whole text of the file.'),
      name: z
        .string()
        .regex(/^[\w.-]{1,200}$/)
        .describe('Its name, which tells its format: "app.yaml", "main.tf" or "Pulumi.yaml".'),
    },
    async ({ name: label, text }) => {
      const file = { label, text: withLf(text) };
      return validationReport(await validateFiles(shelf, [file], {}));
    },
  );
  return server;
}
