// A look-up answers from a skeleton of a release, and must say what the whole release would.
import { loadModel } from '../../src/build/cache/models.ts';
import { explain } from '../../src/build/look-up/explain.ts';
import { openLibrary } from '../../src/build/look-up/library.ts';
import type { LibraryProvider } from '../../src/build/look-up/read.ts';
import { type OpenRelease, Shelf } from '../../src/build/look-up/shelf.ts';
import { loadHistory } from '../../src/build/plan/comparisons.ts';
import type { PlannedRelease } from '../../src/build/plan/units.ts';
import { ReleaseContext } from '../../src/document/release-context.ts';
import { spellingsFor } from '../../src/languages/index.ts';
import { isAnonymous } from '../../src/model/lookup.ts';
import { InputError, NotFoundError } from '../../src/model/problem.ts';
import type { Release } from '../../src/model/release.ts';
import { ReleaseRoutes } from '../../src/routes/release-routes.ts';
import { answerMarkdown } from '../../src/writers/markdown/plain.ts';

class WholeShelf extends Shelf {
  override open({ listing }: LibraryProvider, planned: PlannedRelease): Promise<OpenRelease> {
    const [release, history] = [loadModel(planned), loadHistory(planned)];
    return Promise.resolve({
      provider: listing.segment,
      release,
      pages: new ReleaseRoutes(release, '/').pages,
      contextIn: (only) => new ReleaseContext(release, planned, { history, only }),
    });
  }
}

/** Of every kind, and a wrong one. */
function namesIn({ name, symbols, types, articles = [] }: Release): string[] {
  return [
    `${name}/`,
    'nothing',
    ...new Set(symbols.flatMap(({ module }) => module && `${module}/`)),
    ...articles.map((article) => `${article.name}/`),
    ...symbols.flatMap(({ token, inputs }) => [token, `${token}.${inputs.at(-1)?.name ?? 'none'}`]),
    ...types.flatMap((type) => (isAnonymous(type) ? [] : type.token)),
  ];
}

/** Both answers for up to `most` names of each provider. Each skeleton is new, as a command's is. */
export async function* bothAnswers(sources: string[], cwd: string, most: number) {
  const open = () => openLibrary({ sources }, { progress() {}, warn() {} }, cwd);
  const whole = new WholeShelf(await open());
  for (const { provider, release } of await whole.releases()) {
    const names = namesIn(release);
    const spellings = spellingsFor(release);
    const step = Math.ceil(names.length / most);
    for (const [at, name] of names.filter((_, at) => at < 3 || at % step === 0).entries()) {
      const { language } = spellings[at % spellings.length] ?? {};
      const answer = (shelf: Shelf) =>
        explain(shelf, name, { provider, language, recursive: at % 5 === 0 }).then(
          answerMarkdown,
          (error: unknown) => {
            if (error instanceof NotFoundError) return [error.message, error.candidates].join();
            if (error instanceof InputError) return error.message;
            throw error;
          },
        );
      yield {
        name,
        whole: await answer(whole),
        fromSkeleton: await answer(new Shelf(await open())),
      };
    }
  }
}
