import type * as Api from '../../api.d.ts';
import type { Answer, Field, FieldList, AnswerSection } from '../../document/answer.ts';
import type { Block, RowHead } from '../../document/blocks.ts';
import { type Description, type Inline, type Link, wordsIn } from '../../document/text.ts';
import { answerMarkdown } from '../markdown/plain.ts';

type Details = Partial<RowHead> & { milestones?: Link[]; deprecation?: Description };

/** The keys are an interface, so they are picked. */
export function publicExplanation({ blocks }: Answer): Api.Explanation {
  const topic = blocks.find((block) => block.kind === 'topic');
  if (!topic) throw new Error('An explanation has a topic.');
  const { name, title, label, provider, version, language, url, type } = topic;
  const section = (role: AnswerSection['role']) =>
    blocks.flatMap((block) =>
      block.kind === 'section' && block.role === role ? block.blocks : [],
    );
  const markdownOf = (parts: Block[]) => answerMarkdown({ language, blocks: parts }).trimEnd();
  const textOf = (text?: Description) => text && markdownOf([{ kind: 'description', text }]);

  const detailsOf = ({ badges = [], facts = [], milestones = [], deprecation }: Details) => ({
    required: badges.some(({ tone }) => tone === 'required'),
    badges: badges.map((badge) => badge.label),
    facts: facts.map((fact) => ({ label: fact.label, values: fact.parts.map(wordsOf) })),
    milestones: milestones.map(wordsOf),
    deprecation: textOf(deprecation),
  });
  const fieldOf = ({ member, head, tree, ...field }: Field): Api.ExplainedField => ({
    name: wordsIn(head().name),
    wireName: 'type' in member ? member.name : undefined,
    type: field.type,
    ...detailsOf({ ...field, ...head() }),
    description: textOf(field.description) ?? '',
    childCount: field.childCount,
    lists: tree?.lists.length ? tree.lists.map(listOf) : undefined,
    sameAs: tree?.sameAs,
  });
  const listOf = (list: FieldList) => ({
    title: list.title,
    fields: list.fields.map(fieldOf),
    repeats: list.repeats,
  });

  return {
    name,
    title,
    kind: label.toLowerCase(),
    provider,
    version,
    language,
    url,
    type,
    ...detailsOf({
      badges: topic.badges,
      milestones: topic.milestones,
      facts: blocks.find((block) => block.kind === 'facts')?.facts,
      deprecation: blocks.find((block) => block.kind === 'description')?.text,
    }),
    description: markdownOf(section('description')),
    signature: section('signature').find((it) => it.kind === 'signature')?.snippets[0]?.value.code,
    lists: blocks.filter((block) => block.kind === 'fields').map(listOf),
    example: section('example').find((it) => it.kind === 'code')?.snippets[0]?.code,
    import: markdownOf(section('import')) || undefined,
    history: section('history')
      .flatMap((block) => (block.kind === 'history' ? block.releases : []))
      .flatMap((release) =>
        release.changes.map(({ severity, may, text }) => ({
          version: wordsIn(release.text),
          severity,
          ...(may && { may }),
          change: text.map(wordsOf).join('').trim(),
        })),
      ),
  };
}

function wordsOf(part: Inline): string {
  return typeof part === 'string' ? part : wordsIn(part.text);
}
