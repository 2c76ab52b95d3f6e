import { clampChroma, formatHex, interpolate, oklch, wcagContrast } from 'culori';

/** The `--page` and `--sunken` colours of tokens.css, and the way to more contrast with them. */
const themes = {
  light: { page: '#fff', sunken: '#eef1f1', step: -0.005 },
  dark: { page: '#111416', sunken: '#22282c', step: 0.005 },
};

/** The most accent that a style mixes into the background of accented text. */
const strongestWash = 0.18;
const minimumContrast = 4.5;

/** The colour itself where it is readable, else the nearest lightness of its hue that is. */
export function accentFor(colour: string, theme: keyof typeof themes): string {
  const { page, sunken, step } = themes[theme];
  const wanted = oklch(colour) ?? { mode: 'oklch', l: 0, c: 0 };
  for (let l = wanted.l; ; l += step) {
    const accent = formatHex(clampChroma({ ...wanted, l }, 'oklch'));
    const wash = formatHex(interpolate([page, accent])(strongestWash));
    if ([sunken, wash].every((ground) => wcagContrast(accent, ground) >= minimumContrast))
      return accent;
  }
}

export function accentCss(colour: string): string {
  return `:root{--accent:light-dark(${accentFor(colour, 'light')},${accentFor(colour, 'dark')})}`;
}
