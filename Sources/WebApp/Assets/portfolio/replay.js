import { find } from "../scripts/dom.js";

const STORAGE_KEY = "replay-playing";

/**
 * Plays a history account forward by pressing its "a day" button, from one page to the next.
 * Time cannot be taken back, so it stands still under a sheet and while the tab is hidden.
 * @param {HTMLFormElement} form
 * @param {AbortSignal} signal
 */
export default function replay(form, signal) {
  const day = /** @type {HTMLButtonElement} */ (find(form, "[value=day]"));
  const account = form.getAttribute("action") ?? "";
  const isPlaying = () => sessionStorage.getItem(STORAGE_KEY) === account;
  let timer = 0;

  /** @param {boolean} playing */
  function play(playing) {
    if (playing) sessionStorage.setItem(STORAGE_KEY, account);
    else sessionStorage.removeItem(STORAGE_KEY);
    form.toggleAttribute("data-ui-playing", playing);
    clearTimeout(timer);
    if (playing) timer = setTimeout(step, Number(form.dataset.interval));
  }

  function carryOn() {
    play(isPlaying() && !day.disabled);
  }

  function step() {
    if (document.hidden || document.querySelector("dialog[open]")) carryOn();
    else form.requestSubmit(day);
  }

  find(form, ".replay-play").addEventListener("click", () => play(!isPlaying()));
  form.addEventListener("submitted", carryOn);
  form.addEventListener("refused", () => play(false));
  addEventListener("pageshow", carryOn, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  carryOn();
}
