import { filesInForce, withOverrides } from '../../../values/hcl/folder.ts';
import { blocksOf, readHcl, readTemplate, type Block } from '../../../values/hcl/index.ts';
import { HclFault } from '../../../values/hcl/scanner.ts';
import type { Mention } from '../../../values/mention.ts';
import { fieldsOf, fieldOf, holeAt, type Value } from '../../../values/tree.ts';
import { sections } from '../../readers/terraform/release.ts';
import { documentsIn, type Finds, type UserFile } from '../user-file.ts';
import { without } from './blocks.ts';

export type Origin = Pick<Mention, 'file' | 'form'>;

/** A block at the top of a file. */
export interface Declaration extends Block {
  keyword: string;
  origin: Origin;
  /** The blocks of override files that replace its arguments, in the order that they apply. */
  overrides: Declaration[];
  /** It stands in an override file, and its base is not at hand. */
  isPartial?: boolean;
  /** For a `module` block that calls a module of the releases. */
  callee?: Pick<Mention, 'tokens' | 'releases'>;
}

/** The start of a token, by the keyword of its block. */
export const prefixes = new Map(
  sections.map(({ prefix }) => [prefix.slice(0, -1) || 'resource', prefix]),
);
const withOneLabel = new Set([
  'provider',
  'module',
  'output',
  'variable',
  'check',
  'run',
  'mock_provider',
  'mock_resource',
  'mock_data',
  'generate',
  'unit',
  'stack',
]);

/** What the files of one module declare, with each override joined to its base. */
export function readFolder(files: UserFile[], finds: Finds): Declaration[] {
  return withOverrides(filesInForce(files).flatMap((file) => declarationsIn(file, finds)));
}

/** The value of an argument once the overrides apply. */
export function settingOf({ body, overrides }: Declaration, name: string): Value | undefined {
  return [body, ...overrides.map((it) => it.body)].map((it) => fieldOf(it, name)).findLast(Boolean);
}

export function declarationsIn(file: UserFile, finds: Finds): Declaration[] {
  const isJson = /\.json$/i.test(file.label) || /^\s*[{[]/.test(file.text);
  function attempt(read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof HclFault)) throw error;
      const problem = { file: file.label, place: `line ${error.line}`, message: error.message };
      // A module's file may call a module that uses the provider.
      if (/^\s*module\s/m.test(file.text)) finds.unread(problem);
      else finds.unreadable(file, problem);
      return holeAt(error.line);
    }
  }
  const asTemplate = (text: string, line: number) =>
    /(?<!\$)\$\{|(?<!%)%\{/.test(text) ? attempt(() => readTemplate(text, line)) : undefined;
  const bodies = isJson
    ? documentsIn(file, finds, asTemplate)
    : [attempt(() => readHcl(file.text))];
  const origin: Origin = { file: file.label, form: isJson ? 'data' : 'hcl' };
  return bodies.flatMap((body) => declarationsOf(body, origin));
}

export function declarationsOf(holder: Value, origin: Origin): Declaration[] {
  return fieldsOf(holder).flatMap(([keyword]) => {
    const labelCount = prefixes.has(keyword) ? 2 : Number(withOneLabel.has(keyword));
    return blocksOf(holder, keyword, labelCount).flatMap((block) => [
      { ...block, keyword, origin, overrides: [] },
      // A check may have a data source of its own.
      ...(keyword === 'check'
        ? declarationsOf(block.body, origin).filter((it) => it.keyword === 'data')
        : []),
    ]);
  });
}

export function isRepeated(declaration: Declaration): boolean {
  return ['count', 'for_each'].some((name) => settingOf(declaration, name));
}

/** A block and its overrides, each without what a later one replaces. */
export function layersOf(declaration: Declaration): Declaration[] {
  const layers = [declaration, ...declaration.overrides];
  return layers.map((layer, at) => {
    const later = layers.slice(at + 1);
    return later.length > 0
      ? {
          ...layer,
          body: without(
            layer.body,
            later.map((it) => it.body),
          ),
        }
      : layer;
  });
}
