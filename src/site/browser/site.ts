import { startBranches } from './branches.ts';
import { startCardFilter } from './card-filter.ts';
import { startChanges } from './changes.ts';
import { startCopying } from './copy.ts';
import { startDrawer } from './drawer.ts';
import { completeEditorComment } from './editor-comment.ts';
import { startLanding } from './landing.ts';
import { startLanguageSwitch } from './language.ts';
import { loadScriptFor } from './load.ts';
import { startOutline } from './outline.ts';
import { startPageView } from './page-view.ts';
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
startCardFilter();
startPreviews();
startDrawer();
startOutline();
startVersionSwitch();
startSearch();
// The compare page has no rows until it has drawn them.
void loadScriptFor('.compared', () => import('./compare/page.ts')).then(async (script) => {
  startChanges(await script?.drawComparison());
  startPageView();
});
void startSidebar();
void loadScriptFor('.not-found', () => import('./search/suggestions.ts')).then((script) =>
  script?.suggestPages(),
);
