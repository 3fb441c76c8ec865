import { find, parse, stamp } from "./dom.js";
import { messageOf, request } from "./request.js";

/** @type {WeakMap<HTMLElement, AbortController>} */
const underWay = new WeakMap();

/**
 * Loads the element's `data-src` once it comes near the view.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
export default function lazy(element, signal) {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      load(element, element.dataset.src ?? "");
    },
    { rootMargin: "2000px" },
  );
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/**
 * Fills an element with a spinner and then with a fragment, or with why that failed and Retry.
 * A later call takes over from an earlier one.
 * @param {HTMLElement} element
 * @param {string | URL} url
 */
export async function load(element, url) {
  underWay.get(element)?.abort();
  const controller = new AbortController();
  underWay.set(element, controller);
  if (!element.querySelector(":scope > .waiting")) element.replaceChildren(stamp("spinner"));
  try {
    element.replaceChildren(parse(await request(url, { signal: controller.signal })));
    element.dispatchEvent(new Event("loaded", { bubbles: true }));
  } catch (error) {
    if (!controller.signal.aborted) showFailure(element, error, () => load(element, url));
  }
}

/**
 * @param {HTMLElement} element
 * @param {unknown} error
 * @param {() => void} retry
 */
export function showFailure(element, error, retry) {
  const failure = stamp("failure");
  find(failure, "p").textContent = messageOf(error);
  find(failure, "[data-retry]").addEventListener("click", retry);
  element.replaceChildren(failure);
}
