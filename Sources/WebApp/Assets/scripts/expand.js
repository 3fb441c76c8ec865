import { find } from "./dom.js";

/**
 * Shows all of a clamped text, or clamps it again. A text that fits needs no button.
 * @param {HTMLElement} element
 */
export default function expand(element) {
  const text = find(element, "p");
  const button = find(element, "button");

  new ResizeObserver(() => {
    const fits = text.scrollHeight <= text.clientHeight + 1;
    button.hidden = fits && button.ariaExpanded === "false";
  }).observe(text);

  button.addEventListener("click", () => {
    const isExpanded = element.toggleAttribute("data-ui-expanded");
    button.ariaExpanded = `${isExpanded}`;
    button.textContent = button.dataset[isExpanded ? "less" : "more"] ?? "";
  });
}
