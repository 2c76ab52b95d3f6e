// What a look-up says of one name: the parts of its page that are about it, in one language.
import { isSymbol } from '../../model/lookup.ts';
import { groupBy } from '../../model/maps.ts';
import { fullNameOf, type Meaning } from '../../query/resolve.ts';
import type { ReleasePage } from '../../routes/page-kinds.ts';
import type { Answer, Topic } from '../answer.ts';
import type { Block } from '../blocks.ts';
import { note } from '../compose.ts';
import { pageDocument } from '../index.ts';
import { PageContext } from '../page-context.ts';
import { pageKindLabel } from '../page-titles.ts';
import { sourceNotes } from '../pages/lead.ts';
import type { ReleaseContext } from '../release-context.ts';
import { code, wordsIn } from '../text.ts';
import { type About, aboutMeaning, section } from './about.ts';
import { Fields } from './fields.ts';

interface Options {
  provider: string;
  origin: string;
  recursive?: boolean;
}

export function explainMeaning(
  context: ReleaseContext,
  meaning: Meaning,
  options: Options,
): Answer {
  const { owner } = meaning;
  const page = new PageContext(context, context.routes.homeOf(owner));
  const about = aboutMeaning(page, meaning, new Fields(page, options.recursive));
  if (isSymbol(owner)) about.blocks.push(...sourceNotes(context.release, owner));
  return explanationOf(context, fullNameOf(meaning), about, options);
}

/** An overview, a module or an article is its whole page. */
export function explainPage(context: ReleaseContext, route: ReleasePage, options: Options) {
  const { heading, href, blocks } = pageDocument(context, route);
  const label = pageKindLabel(context, route);
  const own = route.kind === 'article' ? route.article.name : 'module' in route && route.module;
  const name = `${options.provider}/${own ? `${own}/` : ''}`;
  const about = {
    title: wordsIn(heading),
    label,
    href,
    blocks: [section('description', withTokens(context, blocks))],
  };
  return explanationOf(context, name, about, options);
}

/** Without its link, a name that several symbols share would not say which is meant. */
function withTokens({ release, routes }: ReleaseContext, blocks: Block[]): Block[] {
  const families = release.symbols.filter((it) => routes.families.get(it)?.preferred === it);
  const namesakes = [...groupBy(families, ({ name }) => name).values()].filter(
    (it) => it.length > 1,
  );
  const tokens = new Map(namesakes.flat().map((symbol) => [routes.href(symbol), symbol.token]));
  return blocks
    .flatMap((block) => (block.kind === 'part' ? block.blocks() : block))
    .map((block) => {
      if (block.kind !== 'index') return block;
      const entries = block.entries.map((it) => ({ ...it, text: tokens.get(it.href) ?? it.text }));
      return { ...block, entries };
    });
}

function explanationOf(
  { info: { version }, languages: [language = 'yaml'] }: ReleaseContext,
  name: string,
  { href, blocks, ...about }: About,
  { provider, origin }: Options,
): Answer {
  const url = origin + href;
  const topic: Topic = { kind: 'topic', ...about, name, provider, version, language, url };
  return { language, blocks: [topic, ...blocks, note('meta', 'Page: ', code(url))] };
}
