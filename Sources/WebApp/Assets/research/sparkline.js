import { parse } from "../scripts/dom.js";
import { requestJSON } from "../scripts/request.js";

/** As many as the server draws for one request. */
const BATCH = 20;

/** Batches go one after another, which leaves the browser's connections to what matters more. */
let queue = Promise.resolve();

const observer = new IntersectionObserver(
  (entries) => {
    const slots = entries.flatMap(({ isIntersecting, target }) =>
      isIntersecting && target instanceof HTMLElement ? [target] : [],
    );
    for (const slot of slots) observer.unobserve(slot);
    while (slots.length > 0) {
      const batch = slots.splice(0, BATCH);
      queue = queue.then(() => fill(batch));
    }
  },
  { rootMargin: "400px" },
);

/**
 * Draws a row's sparkline once it comes near the view. It is an ornament: a failure leaves it out.
 * @param {HTMLElement} slot
 * @param {AbortSignal} signal
 */
export default function sparkline(slot, signal) {
  observer.observe(slot);
  signal.addEventListener("abort", () => observer.unobserve(slot));
}

/** @param {HTMLElement[]} slots */
async function fill(slots) {
  const url = new URL(slots[0].dataset.src ?? "", location.href);
  url.searchParams.set("symbols", slots.map((slot) => slot.dataset.symbol).join(","));
  /** @type {Record<string, string>} */
  const drawings = await requestJSON(url, { priority: "low" }).catch(() => ({}));
  for (const slot of slots) slot.replaceChildren(parse(drawings[slot.dataset.symbol ?? ""] ?? ""));
}
