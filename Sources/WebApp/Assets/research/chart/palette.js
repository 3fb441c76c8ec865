// A canvas cannot use the stylesheet's variables, so they are read out for it.

const NAMES = /** @type {const} */ ([
  "rise",
  "fall",
  "neutral",
  "primary",
  "secondary",
  "grid",
  "label",
  "ink",
  "paper",
]);

/** @typedef {Record<(typeof NAMES)[number], string> & {size: number, family: string}} Palette */

/** @param {HTMLElement} element @returns {Palette} */
export function readPalette(element) {
  const style = getComputedStyle(element);
  const colors = NAMES.map((name) => [name, style.getPropertyValue(`--chart-${name}`).trim()]);
  return {
    ...Object.fromEntries(colors),
    size: Number.parseFloat(style.fontSize),
    family: style.fontFamily,
  };
}

/** @param {string} color Six hex digits after a `#`. @param {number} opacity */
export function faded(color, opacity) {
  const alpha = Math.round(opacity * 255).toString(16);
  return color + alpha.padStart(2, "0");
}
