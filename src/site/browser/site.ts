import { startBranches } from './branches.ts';
import { startCopying } from './copy.ts';
import { startDrawer } from './drawer.ts';
import { completeEditorComment } from './editor-comment.ts';
import { startLanding } from './landing.ts';
import { startLanguageSwitch } from './language.ts';
import { loadScriptFor } from './load.ts';
import { startOutline } from './outline.ts';
import { startPageView } from './page-view.ts';
import { loadChangesScript } from './parts.ts';
import { startPreviews } from './previews/trigger.ts';
import { startRowFilter } from './row-filter.ts';
import { startSearch } from './search/open.ts';
import { startSidebar } from './sidebar.ts';
import { startThemeSwitch } from './theme.ts';
import { startVersionSwitch } from './versions.ts';

startLanding();
startLanguageSwitch();
startThemeSwitch();
completeEditorComment();
startCopying();
startBranches();
startRowFilter();
startPreviews();
startDrawer();
startOutline();
startVersionSwitch();
startSearch();
// The compare page has no rows until it has drawn them.
void loadScriptFor('.compared', () => import('./compare/page.ts')).then(async (script) => {
  const loadWords = await script?.drawComparison();
  (await loadChangesScript())?.startChanges(loadWords);
  startPageView();
});
void startSidebar();
void loadScriptFor('.card-filter', () => import('./card-filter.ts')).then((script) =>
  script?.startCardFilter(),
);
void loadScriptFor('.not-found', () => import('./search/suggestions.ts')).then((script) =>
  script?.suggestPages(),
);
