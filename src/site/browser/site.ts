import { startBranches } from './branches.ts';
import { startCopying } from './copy.ts';
import { startDrawer } from './drawer.ts';
import { completeEditorComment } from './editor-comment.ts';
import { startLanding } from './landing.ts';
import { markChoice, startLanguageSwitch } from './language.ts';
import { loadScriptFor } from './load.ts';
import { startOutline } from './outline.ts';
import { startPageView } from './page-view.ts';
import { loadChangesScript, makeWhole } from './parts.ts';
import { startPreviews } from './previews/trigger.ts';
import { startRowFilter } from './row-filter.ts';
import { startSearch } from './search/open.ts';
import { startSidebar } from './sidebar.ts';
import { startThemeSwitch } from './theme.ts';
import { startVersionSwitch } from './versions.ts';

startLanding();
startLanguageSwitch();
startThemeSwitch();
startCopying();
startBranches();
startPreviews();
startDrawer();
startVersionSwitch();
startSearch();
void startContent();
void startSidebar();
void loadScriptFor('.card-filter', () => import('./card-filter.ts')).then((script) =>
  script?.startCardFilter(),
);
void loadScriptFor('.not-found', () => import('./search/suggestions.ts')).then((script) =>
  script?.suggestPages(),
);

/** A page that borrows its content, or that compares in the browser, has none at first. */
async function startContent(): Promise<void> {
  if (!(await makeWhole(document))) return;
  markChoice();
  completeEditorComment();
  startRowFilter();
  startOutline();
  const comparer = await loadScriptFor('.compared', () => import('./compare/page.ts'));
  const loadWords = await comparer?.drawComparison();
  (await loadChangesScript())?.startChanges(loadWords);
  startPageView();
}
