import type { RootContent } from 'mdast';
import type * as Api from '../../api.d.ts';
import type { Field, FieldList } from '../../document/explain/fields.ts';
import type { Explanation } from '../../document/explain/index.ts';
import { type Fact, type Inline, wordsIn } from '../../document/text.ts';
import type { Context } from '../markdown/context.ts';
import { proseNodes } from '../markdown/prose.ts';
import { compactMarkdown } from './markdown.ts';
import { contextIn, nodesOfBlocks, typeOf } from './nodes.ts';

/** The keys are an interface, so they are picked. */
export function publicExplanation(explanation: Explanation): Api.Explanation {
  const { name, title, label, provider, version, language, url, type, example } = explanation;
  const context = contextIn(language);
  const signature = (explanation.signature ?? []).flatMap((block) =>
    block.kind === 'signature' ? block.snippets.map(({ value }) => value.code) : [],
  );
  const changes = (explanation.history?.releases ?? []).flatMap((release) =>
    release.changes.map(({ severity, text }) => ({
      version: wordsIn(release.text),
      severity,
      change: text.map(wordsOf).join('').trim(),
    })),
  );
  return {
    name,
    title,
    kind: label.toLowerCase(),
    provider,
    version,
    language,
    url,
    type,
    ...detailsOf(explanation, context),
    description: markdownOf(nodesOfBlocks(explanation.description, context)),
    signature: signature[0],
    lists: listsOf(explanation.lists ?? [], context),
    example: example?.code,
    import: markdownOf(nodesOfBlocks(explanation.importing ?? [], context)) || undefined,
    history: changes,
  };
}

function listsOf(lists: FieldList[], context: Context): Api.Explanation['lists'] {
  const fieldOf = (field: Field): Api.ExplainedField => {
    const { member, milestones, deprecation, description, childCount, sameAs } = field;
    const { name, badges, facts } = field.head();
    return {
      name: wordsIn(name),
      wireName: 'type' in member ? member.name : undefined,
      type: typeOf(field),
      ...detailsOf({ badges, facts, milestones, deprecation: deprecation?.nodes() }, context),
      description: markdownOf(proseNodes(description?.nodes() ?? [], context)),
      childCount,
      lists: field.lists.length > 0 ? listsOf(field.lists, context) : undefined,
      sameAs,
    };
  };
  return lists.map(({ title, fields, repeats }) => ({
    title,
    fields: fields.map(fieldOf),
    repeats,
  }));
}

type Detailed = Pick<Explanation, 'badges' | 'facts' | 'milestones' | 'deprecation'>;

function detailsOf(
  { badges = [], facts = [], milestones = [], deprecation }: Detailed,
  context: Context,
) {
  const factOf = ({ label, parts }: Fact) => ({ label, values: parts.map(wordsOf) });
  return {
    required: badges.some(({ tone }) => tone === 'required'),
    badges: badges.map(({ label }) => label),
    facts: facts.map(factOf),
    milestones: milestones.map(({ text }) => wordsIn(text)),
    deprecation: deprecation && markdownOf(proseNodes(deprecation, context)),
  };
}

function wordsOf(part: Inline): string {
  return typeof part === 'string' ? part : wordsIn(part.text);
}

function markdownOf(nodes: RootContent[]): string {
  return nodes.length > 0 ? compactMarkdown(nodes).trimEnd() : '';
}
