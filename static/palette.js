// A site owner's three colours, made into the stylesheet's variables so that all text keeps its contrast.
// A colour is [red, green, blue], each a whole number up to 255.
const TEXT = 4.5; // WCAG AA
const WHITE = [255, 255, 255];
const BLACK = [0, 0, 0];

// From theme.css and layout.css: of each kind of surface, the one on which text is hardest to read.
const THEMES = { darkFelt: [31, 93, 69], lightFelt: [191, 210, 169], lightPaper: [238, 229, 203], darkPaper: [38, 52, 68], cream: [238, 231, 212] };
const PODIUM_GLOW = [32, 106, 71]; // from results.css
const BRASS = [236, 198, 103];
const STRIPE = 0.035; // the white in a mown stripe

const mix = (from, to, share) => from.map((part, i) => Math.round(part + (to[i] - part) * share));
const linear = (part) => (part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4);
const luminance = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
const contrast = (one, other) => Math.max(luminance(one) / luminance(other), luminance(other) / luminance(one));
const inkOn = (surface) => (contrast(WHITE, surface) >= contrast(BLACK, surface) ? WHITE : BLACK);

export const hex = (colour) => "#" + colour.map((part) => part.toString(16).padStart(2, "0")).join("");

// The colour, moved no further towards white or black than it must be.
const moved = (colour, towards, isEnough) => {
  let share = 0;
  while (share < 100 && !isEnough(mix(colour, towards, share / 100))) share++;
  return mix(colour, towards, share / 100);
};

const legible = (colour, surfaces, least = TEXT) =>
  moved(colour, inkOn(surfaces[0]), (tried) => surfaces.every((surface) => contrast(tried, surface) >= least));

const onFelt = (wanted, accent) => {
  const ink = inkOn(wanted);
  const isDark = ink === WHITE;
  const away = isDark ? BLACK : WHITE;
  const striped = (colour) => mix(colour, WHITE, STRIPE);
  const felt = moved(wanted, away, (tried) => contrast(ink, striped(tried)) >= TEXT);
  const edge = moved(mix(felt, BLACK, isDark ? 0.42 : 0.1), felt, (tried) => contrast(ink, tried) >= TEXT);
  const rail = mix(felt, away, 0.52);
  const surfaces = [felt, striped(felt), edge];
  return {
    felt,
    "felt-edge": edge,
    rail,
    ink: legible(mix(ink, felt, 0.08), surfaces, 7),
    "ink-soft": legible(mix(ink, felt, 0.22), surfaces),
    accent: legible(accent, surfaces),
    podium: felt,
    "podium-glow": felt,
    "podium-edge": edge,
    "podium-ink": legible(mix(ink, felt, 0.08), surfaces, 7),
    "podium-accent": legible(accent, surfaces),
    focus: ink,
    shade: hex(mix(felt, away, 0.85)) + (isDark ? "6b" : "8c"),
    line: hex(ink) + "42",
  };
};

// Where the theme decides what lies under the accent, theme.css picks one of its two forms.
const ofAccent = (accent) => {
  const ink = inkOn(accent);
  return {
    brass: accent,
    "on-brass": legible(mix(ink, accent, 0.12), [accent], 7),
    "brass-sheen": ink === BLACK ? "#ffffff47" : "#00000000",
    "brass-hover": mix(accent, ink === BLACK ? WHITE : BLACK, 0.2),
    "accent-on-dark-felt": legible(accent, [THEMES.darkFelt]),
    "accent-on-light-felt": legible(accent, [THEMES.lightFelt]),
    "accent-on-dark-paper": legible(accent, [THEMES.darkPaper]),
    "accent-on-light-paper": legible(accent, [THEMES.lightPaper]),
  };
};

// Any of the three may be missing. Returns [variable, value] pairs.
export const palette = ({ felt, accent, card_back: back }) =>
  Object.entries({
    ...(accent && { "podium-accent": legible(accent, [PODIUM_GLOW]) }),
    ...(felt && onFelt(felt, accent ?? BRASS)),
    ...(accent && ofAccent(accent)),
    ...(back && { "card-back": back, "card-back-ink": legible(back, [THEMES.cream]) }),
  }).map(([name, value]) => ["--" + name, Array.isArray(value) ? hex(value) : value]);
