import { readFileSync } from 'node:fs';
import type { Warn } from '../model/problem.ts';
import { spellingsFor } from '../languages/index.ts';
import type { Spelling } from '../languages/spelling.ts';
import { groupByValue, type LanguageId } from '../model/language.ts';
import { indexOf } from '../model/lookup.ts';
import type { Release } from '../model/release.ts';
import type { NamedType, TypeRef } from '../model/types.ts';
import { AuthoredLinks } from '../routes/authored-links.ts';
import { ReleaseRoutes } from '../routes/release-routes.ts';
import { findTypeSides } from '../routes/type-usage.ts';
import { History } from './history.ts';
import { externalKey, type ReleaseSubject } from './job.ts';

/** One entry for each distinct way in which the page's languages write something. */
export type Spelled<Value = string> = { languages: LanguageId[]; value: Value }[];

/** What all pages of a release share. */
export class ReleaseContext {
  readonly subject: ReleaseSubject;
  readonly release: Release;
  readonly routes: ReleaseRoutes;
  readonly authoredLinks: AuthoredLinks;
  readonly spellings: Spelling[];
  readonly languages: LanguageId[];
  readonly history: History;
  readonly warn: Warn;
  /** Rendered descriptions by their text. Over half of a provider's are repeats. */
  readonly renderedProse = new Map<string, string>();
  readonly #externalLinks: Map<string, string>;
  #sides?: ReturnType<typeof findTypeSides>;

  constructor(subject: ReleaseSubject, warn: Warn) {
    this.subject = subject;
    this.warn = warn;
    this.release = JSON.parse(readFileSync(subject.modelFile, 'utf8')) as Release;
    const { historyFile } = subject;
    this.history = historyFile ? History.parse(readFileSync(historyFile, 'utf8')) : new History();
    this.routes = new ReleaseRoutes(this.release, subject.root);
    this.authoredLinks = new AuthoredLinks(this.routes);
    this.spellings = spellingsFor(this.release);
    this.languages = this.spellings.map((spelling) => spelling.language);
    this.#externalLinks = new Map(subject.externalLinks);
  }

  spellEach<Value>(write: (spelling: Spelling) => Value): [LanguageId, Value][] {
    return this.spellings.map((spelling) => [spelling.language, write(spelling)]);
  }

  spell<Value>(write: (spelling: Spelling) => Value): Spelled<Value> {
    return groupByValue(this.spellEach(write));
  }

  same<Value>(value: Value): Spelled<Value> {
    return [{ languages: this.languages, value }];
  }

  /** Where the type or resource that a reference names is documented, if on this site. */
  hrefOf(ref: TypeRef): string | undefined {
    if (ref.kind === 'external') return this.#externalLinks.get(externalKey(ref));
    if (ref.kind !== 'named' && ref.kind !== 'resource') return undefined;
    const { types, resources } = indexOf(this.release);
    const target = (ref.kind === 'named' ? types : resources).get(ref.token);
    return !target || ('anonymous' in target && target.anonymous)
      ? undefined
      : this.routes.href(target);
  }

  /** The sides on which programs meet a type, the one to spell it for first. */
  sidesOf(type: NamedType): ['input' | 'output', ...'output'[]] {
    const { input, output } = (this.#sides ??= findTypeSides(this.release));
    if (!output.has(type)) return ['input'];
    return input.has(type) ? ['input', 'output'] : ['output'];
  }
}
