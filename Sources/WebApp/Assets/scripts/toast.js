const MOST_AT_ONCE = 3;

/**
 * Shows a message for a moment, and has screen readers announce it.
 * @param {string} text
 */
export function toast(text) {
  // An open sheet makes the rest of the page inert, so it has a place for toasts of its own.
  const place = document.querySelector("dialog[open] .toasts") ?? document.querySelector(".toasts");
  if (!place) return;
  const element = document.createElement("p");
  element.className = "toast";
  element.textContent = text;
  element.addEventListener("animationend", ({ animationName }) => {
    if (animationName === "vanish") element.remove();
  });
  for (const shown of [...place.children]) if (shown.textContent === text) shown.remove();
  if (place.children.length >= MOST_AT_ONCE) place.firstElementChild?.remove();
  place.append(element);
}

/**
 * Toasts the text of an element that came with the page.
 * @param {HTMLElement} element
 */
export function toastOnArrival(element) {
  element.remove();
  toast(element.textContent ?? "");
}
