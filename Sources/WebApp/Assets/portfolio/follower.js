import { find, parse } from "../scripts/dom.js";
import { morph } from "../scripts/morph.js";
import { request } from "../scripts/request.js";

/**
 * Fills the element after `mark` again from `data-src` whenever `data-revision` changes.
 * @param {HTMLElement} mark
 * @param {AbortSignal} signal
 */
export default function follow(mark, signal) {
  const target = /** @type {HTMLElement} */ (mark.nextElementSibling);
  let shown = mark.parentElement?.dataset.revision;
  let isFetching = false;

  // One request at a time, so that a late reply never replaces a newer one.
  async function catchUp() {
    if (isFetching || target.querySelector(":scope > .waiting")) return;
    isFetching = true;
    try {
      while (shown !== mark.dataset.revision) {
        const wanted = mark.dataset.revision;
        const model = parse(await request(mark.dataset.src ?? "", { signal }));
        morph(find(target, "*"), find(model, "*"));
        shown = wanted;
      }
    } catch {
      // What is shown stays, and the next change tries again.
    }
    isFetching = false;
  }

  mark.addEventListener("patched", catchUp);
  target.addEventListener("loaded", catchUp);
  catchUp();
}
