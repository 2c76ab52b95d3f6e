import type { McpServer } from '@modelcontextprotocol/server';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import { escapeControls } from '../model/controls.ts';
import type { Shelf } from '../build/look-up/shelf.ts';
import type { Answer } from '../document/answer.ts';
import { problemsOf } from '../input/sources/refusals.ts';
import { describeProblem, NotFoundError } from '../model/problem.ts';
import { answerMarkdown } from '../writers/markdown/plain.ts';
import { pageOf, pagesOf } from './paging.ts';

const page = z.int().min(1).optional().describe('Which page of a long answer. Default: 1.');

/** Gives the function that adds a tool. Each answer is Markdown, in pages, and a fault is an answer too. */
export function toolAdder(server: McpServer, shelf: Shelf) {
  const recent = new LRUCache<string, string[]>({ max: 20 });
  return function addTool<Shape extends z.ZodRawShape>(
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
  };
}

function complaintOf(error: unknown): string {
  const candidates = error instanceof NotFoundError ? error.candidates : [];
  const faults = problemsOf(error).map(describeProblem);
  return [...faults, ...candidates.map((candidate) => `- \`${candidate}\``)].join('\n');
}
