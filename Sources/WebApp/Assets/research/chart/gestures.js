// Turns fingers, the mouse and keys into moves of a chart. The stylesheet leaves vertical drags to
// the page, and a wheel that can zoom no further scrolls it too.

/** @import { ChartView } from "./view.js" */

/** How long a finger must rest before dragging moves the crosshair instead of the chart. */
const HOLD_MILLISECONDS = 300;
/** How far a pointer may slip and still be resting. */
const SLACK_PIXELS = 6;

/** What the zoom and pan buttons do, and the keys that do the same. */
export const STEPS = /** @type {Record<string, {factor?: number, widths?: number}>} */ ({
  "+": { factor: 2 },
  "=": { factor: 2 },
  "-": { factor: 0.5 },
  PageUp: { widths: -0.5 },
  PageDown: { widths: 0.5 },
});

/** @param {HTMLElement} surface @param {ChartView} view @param {AbortSignal} signal */
export function followPointers(surface, view, signal) {
  /** Where each pointer that is down was last. @type {Map<number, {x: number, y: number}>} */
  const pointers = new Map();
  /** @type {"resting" | "pointing" | "moving"} */
  let mode = "resting";
  let hold = 0;

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    clearTimeout(hold);
    mode = pointers.size > 1 ? "moving" : "resting";
    if (mode === "moving" || event.pointerType === "mouse") return;
    hold = setTimeout(() => {
      mode = "pointing";
      view.pointAt(event.clientX);
    }, HOLD_MILLISECONDS);
  }

  /** @param {PointerEvent} event */
  function drag(event) {
    const before = pointers.get(event.pointerId);
    if (before && mode === "resting") {
      if (Math.abs(event.clientX - before.x) < SLACK_PIXELS) return;
      clearTimeout(hold);
      mode = view.canPan ? "moving" : "pointing";
    }
    if (!before || mode === "pointing") return view.pointAt(event.clientX);
    const after = { x: event.clientX, y: event.clientY };
    const other = [...pointers.values()].find((pointer) => pointer !== before);
    pointers.set(event.pointerId, after);
    if (!other) return void view.move({ widths: view.across(before.x) - view.across(after.x) });
    /** @param {{x: number, y: number}} finger */
    const spread = (finger) => Math.hypot(finger.x - other.x, finger.y - other.y, SLACK_PIXELS);
    view.move({ factor: spread(after) / spread(before), anchor: view.across(other.x) });
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (!pointers.delete(event.pointerId)) return;
    clearTimeout(hold);
    if (event.type === "pointercancel") view.stopPointing();
    else if (mode === "resting") view.pointAt(event.clientX);
  }

  /** @param {WheelEvent} event */
  function turn(event) {
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 16;
    // A trackpad reports a pinch as a wheel with Control held, in much smaller steps.
    const factor = 2 ** ((-event.deltaY * pixels) / (event.ctrlKey ? 100 : 400));
    const move =
      Math.abs(event.deltaX) > Math.abs(event.deltaY)
        ? { widths: (event.deltaX * pixels) / surface.clientWidth }
        : { factor, anchor: view.across(event.clientX) };
    if (view.move(move)) event.preventDefault();
  }

  surface.addEventListener("pointerdown", press, { signal });
  surface.addEventListener("pointermove", drag, { signal });
  // Left to Chromium, a quick drag ends in an unseen fling, and the next tap only stops that.
  surface.addEventListener(
    "touchmove",
    (event) => mode !== "resting" && event.cancelable && event.preventDefault(),
    { signal, passive: false },
  );
  surface.addEventListener("pointerup", release, { signal });
  surface.addEventListener("pointercancel", release, { signal });
  surface.addEventListener("wheel", turn, { signal, passive: false });
  surface.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "mouse" && view.stopPointing(),
    { signal },
  );
  // A lifted finger leaves the crosshair to be read, until the next touch elsewhere.
  document.addEventListener(
    "pointerdown",
    (event) => event.composedPath().includes(surface) || view.stopPointing(),
    { signal },
  );
}

/** @param {HTMLElement} surface @param {ChartView} view @param {AbortSignal} signal */
export function followKeys(surface, view, signal) {
  /** @type {Record<string, number>} */
  const strides = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in strides) view.stepCrosshair(strides[event.key] * (event.shiftKey ? 10 : 1));
    else if (event.key === "Escape") view.stopPointing();
    else if (!(event.key in STEPS && view.step(STEPS[event.key]))) return;
    event.preventDefault();
  }

  surface.addEventListener("keydown", press, { signal });
  surface.addEventListener("blur", () => view.stopPointing(), { signal });
}
