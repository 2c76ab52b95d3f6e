import { startChanges } from './changes.ts';
import { startCopying } from './copy.ts';
import { startLanguageSwitch } from './language.ts';
import { startOutline } from './outline.ts';
import { startSearch } from './search/open.ts';
import { startSidebar } from './sidebar.ts';
import { startThemeSwitch } from './theme.ts';
import { startTrees } from './tree.ts';
import { startVersionSwitch } from './versions.ts';

startLanguageSwitch();
startThemeSwitch();
startCopying();
startTrees();
startOutline();
startVersionSwitch();
startChanges();
startSearch();
void startSidebar();
