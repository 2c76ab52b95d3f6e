import type { Node } from 'mdast';
import type { MdxjsEsm, MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx';
import { visit } from 'unist-util-visit';
import { symbolLists } from '../../model/change-kinds.ts';
import { InputError } from '../../model/problem.ts';
import { didYouMean } from '../../model/suggest.ts';
import { attempt, type GuideSource, originOf } from '../../prose/guide-source.ts';
import type { NamedTarget } from './guide.ts';
import type { ReferenceNames } from './reference-names.ts';

type Tag = MdxJsxFlowElement | MdxJsxTextElement;

const usage = 'Write <Properties of="Name" /> on a line of its own, with list="outputs" for those.';

/** Replaces the name in each `<Properties>` with its position among the returned tables. */
export function resolveTables(
  source: GuideSource,
  home: string | undefined,
  names: ReferenceNames,
): NamedTarget[] {
  const tables: NamedTarget[] = [];

  function resolveTable(tag: Tag): void {
    const given = new Map<string, unknown>(
      tag.attributes.map((it) => ['name' in it ? it.name : '', it.value]),
    );
    const [of, wanted = 'inputs'] = [given.get('of'), given.get('list')];
    const hasOthers = [...given.keys()].some((name) => name !== 'of' && name !== 'list');
    if (
      typeof of !== 'string' ||
      typeof wanted !== 'string' ||
      hasOthers ||
      tag.type !== 'mdxJsxFlowElement'
    ) {
      throw new InputError({ message: 'This table cannot be shown.', hint: usage });
    }
    const list = symbolLists.find((name) => name === wanted);
    if (!list) {
      throw new InputError({
        message: `There is no list "${wanted}".`,
        hint: didYouMean(wanted, symbolLists) ?? `Use one of ${symbolLists.join(', ')}.`,
      });
    }
    const position = tables.push({ ...names.resolve(of, home).target, list }) - 1;
    tag.attributes = [{ type: 'mdxJsxAttribute', name: 'of', value: String(position) }];
  }

  const exported = new Set<string>();
  visit(source.tree, 'mdxjsEsm', (node) => {
    for (const [, name = ''] of node.value.matchAll(/^export +(?:const|function) +(\w+)/gm))
      exported.add(name);
    if (!importsFile(node)) return;
    source.problems.push({
      ...originOf(source, node),
      message: 'A guide cannot import other files.',
      hint: '<Properties> needs no import, and an image is written as ![text](path).',
    });
  });
  visit(source.tree, (node) => {
    if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return;
    const [name = ''] = node.name?.split('.') ?? [];
    if (name === 'Properties') attempt(source, node, () => resolveTable(node));
    else if (/^[A-Z]/.test(name) && !exported.has(name)) {
      source.problems.push({
        ...originOf(source, node),
        message: `There is no component <${name}>.`,
        hint: didYouMean(name, ['Properties', ...exported]),
      });
    }
  });
  return tables;
}

function importsFile(node: Node): boolean {
  const statements = (node as MdxjsEsm).data?.estree?.body ?? [];
  return statements.some((statement) => 'source' in statement && statement.source);
}
