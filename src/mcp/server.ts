import { McpServer } from '@modelcontextprotocol/server';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import { escapeControls } from '../model/controls.ts';
import { changesIn } from '../build/look-up/changes.ts';
import { explain } from '../build/look-up/explain.ts';
import type { Search } from '../build/look-up/search.ts';
import type { Shelf } from '../build/look-up/shelf.ts';
import { validateFiles } from '../build/look-up/validate.ts';
import { severities } from '../diff/change.ts';
import type { Answer } from '../document/answer.ts';
import { changesAnswer } from '../document/report/index.ts';
import { validationReport } from '../document/report/validation.ts';
import { problemsOf } from '../input/sources/refusals.ts';
import { languageIds } from '../model/language.ts';
import { describeProblem, NotFoundError } from '../model/problem.ts';
import { withLf } from '../model/text.ts';
import { answerMarkdown } from '../writers/markdown/plain.ts';
import { exampleAnswer, providersAnswer, searchAnswer } from './answers.ts';
import { pageOf, pageSize, pagesOf } from './paging.ts';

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
const page = z.int().min(1).optional().describe('Which page of a long answer. Default: 1.');

/** The tools only read, and only these holdings: no argument is a path or an address. */
export function createServer({ shelf, search }: Holdings, version: string): McpServer {
  const server = new McpServer({ name: 'provdoc', version }, { instructions });
  const recent = new LRUCache<string, string[]>({ max: 20 });

  function addTool<Shape extends z.ZodRawShape>(
    tool: string,
    description: string,
    shape: Shape,
    answer: (input: z.infer<z.ZodObject<Shape>>) => Promise<Answer>,
  ): void {
    const inputSchema: z.ZodObject = z.strictObject({ ...shape, page });
    const annotations = { readOnlyHint: true, idempotentHint: true, openWorldHint: false };
    server.registerTool(tool, { description, inputSchema, annotations }, async (request) => {
      const { page: number, ...input } = request;
      const key = JSON.stringify([tool, input]);
      try {
        const write = async () => answerMarkdown(await answer(input as never));
        const pages = recent.get(key) ?? pagesOf(await shelf.ask(write));
        recent.set(key, pages);
        return { content: [{ type: 'text', text: pageOf(pages, number as number | undefined) }] };
      } catch (error) {
        return {
          content: [{ type: 'text', text: pageOf(pagesOf(escapeControls(complaintOf(error)))) }],
          isError: true,
        };
      }
    });
  }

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

function complaintOf(error: unknown): string {
  const candidates = error instanceof NotFoundError ? error.candidates : [];
  const faults = problemsOf(error).map(describeProblem);
  return [...faults, ...candidates.map((candidate) => `- \`${candidate}\``)].join('\n');
}
