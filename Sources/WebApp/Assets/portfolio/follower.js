import { find, parse } from "../scripts/dom.js";
import { morph } from "../scripts/morph.js";
import { oneAtATime, request } from "../scripts/request.js";

/**
 * Fills the element after `mark` again from `data-src` whenever `data-revision` changes.
 * @param {HTMLElement} mark
 * @param {AbortSignal} signal
 */
export default function follow(mark, signal) {
  const target = /** @type {HTMLElement} */ (mark.nextElementSibling);
  let shown = mark.parentElement?.dataset.revision;

  const catchUp = oneAtATime(async () => {
    const wanted = mark.dataset.revision;
    if (wanted === shown || target.querySelector(":scope > .waiting")) return;
    try {
      const model = parse(await request(mark.dataset.src ?? "", { signal }));
      morph(find(target, "*"), find(model, "*"));
      shown = wanted;
    } catch {
      // What is shown stays, and the next change tries again.
    }
  });

  mark.addEventListener("patched", catchUp);
  target.addEventListener("loaded", catchUp);
  catchUp();
}
