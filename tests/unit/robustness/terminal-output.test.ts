import path from 'node:path';
import fc from 'fast-check';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { diff } from '../../../src/cli/diff.ts';
import { example } from '../../../src/cli/example.ts';
import { printProblems } from '../../../src/cli/terminal.ts';
import { spellingsFor } from '../../../src/languages/index.ts';
import { anyText, propertyRuns } from '../../support/property.ts';
import { Workspace } from '../../support/provdoc.ts';
import { providerFiles, textFields } from '../../support/providers.ts';
import { readUnlessRefused } from '../../support/stages.ts';

const runs = propertyRuns(4);
vi.setConfig({ testTimeout: 60_000 + 1000 * runs.numRuns });

const workspace = new Workspace();
afterAll(() => workspace.remove());
afterEach(() => vi.restoreAllMocks());

/** What a command prints, once it is known that neither stream held a control character. */
async function printedBy(run: () => Promise<unknown>): Promise<string> {
  const spies = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockReturnValue(true),
  );
  await run();
  const streams = spies.map((spy) => spy.mock.calls.map(([text]) => String(text)).join(''));
  vi.restoreAllMocks();
  expect(streams.join('')).not.toMatch(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/u);
  return streams[0] ?? '';
}

/** Some texts make a schema that no generated values meet. The command then says so. */
function printRefusal(error: unknown): void {
  expect(String(error)).toContain('No example is generated');
  printProblems(error);
}

const everyField = (text: string) => Object.fromEntries(textFields.map((it) => [it, it + text]));
const texts = fc.dictionary(fc.constantFrom(...textFields), anyText, { minKeys: 8 });

test.each(['pulumi-schema', 'crd', 'terraform'] as const)(
  'example and diff print any text of a %s as text',
  async (format) => {
    const write = (side: string, given: Record<string, string>) => {
      const files = providerFiles(format, given);
      workspace.write(`${side}.json`, Object.values(files).join(''));
      return { source: path.join(workspace.dir, `${side}.json`), read: readUnlessRefused(files) };
    };
    const property = fc.asyncProperty(texts, async (given) => {
      const before = write('before', {
        name: given.name ?? 'name',
        module: given.module ?? 'module',
      });
      const after = write('after', given);
      const [release] = after.read;
      const symbol = release?.symbols.find(
        ({ token }, _, all) => all.filter((other) => other.token === token).length === 1,
      );
      fc.pre(before.read.length > 0 && release !== undefined && symbol !== undefined);
      for (const { language } of spellingsFor(release)) {
        await printedBy(() =>
          example(after.source, symbol.token, { language, full: true }).catch(printRefusal),
        );
      }
      const report = (name: 'text' | 'json' | 'markdown') =>
        printedBy(() => diff(before.source, after.source, { format: name }));
      await report('text');
      expect(JSON.parse(await report('json'))).toHaveProperty('changes');
      visit(
        unified()
          .use(remarkParse)
          .use(remarkGfm)
          .parse(await report('markdown')),
        (node) => {
          expect(node.type).toMatch(/^(root|heading|paragraph|table.*|text|inlineCode|html)$/);
          if (node.type === 'html') expect(node.value).toMatch(/^<\/?(br|ins|del|details)>/);
        },
      );
    });
    const examples: [Record<string, string>][] = [
      [everyField('\u001B[2J\u009B\u202E')],
      [{ function: '_\n', name: 'Box ' }],
    ];
    await fc.assert(property, { ...runs, examples });
  },
);
