import { commonEscapes, emoji, setApart } from '../escapes.ts';
import type { Flavour } from '../flavour.ts';
import { quoted } from '../serialise.ts';
import { details } from './shared.ts';

const alerts = ['Note', 'Tip', 'Important', 'Warning', 'Caution'];

export const github: Flavour = {
  extension: '.md',
  // GitHub shows it below the folder's files.
  indexFile: 'README.md',
  keepsDots: true,
  liesBesideFolder: true,
  lowersAnchors: true,
  hasHtml: true,
  // GitHub finds emoji and `$math$` in the HTML, where no escape is left.
  escapes: [[emoji, setApart], [/\$/, setApart], ...commonEscapes],
  // An alert's title is its kind, and none can be inside a list.
  callout: ({ title }, body, isNested) =>
    !isNested && alerts.includes(title) ? quoted(`[!${title.toUpperCase()}]\n${body}`) : undefined,
  fold: details,
};
