// Blocks the first paint, so that the page never shows in one language or theme and then another.
import { isOffered, languageParameter, recallLanguages, rememberLanguage } from './preferences.ts';
import { parameter, recall } from './state.ts';

const { dataset } = document.documentElement;
dataset.scripted = '';

const linked = parameter(languageParameter);
if (isOffered(linked)) rememberLanguage(linked);
const language = [linked, ...recallLanguages()].find(isOffered);
if (language) dataset.language = language;

const theme = recall('theme');
if (theme) dataset.theme = theme;
