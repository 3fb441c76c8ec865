import { find } from "../scripts/dom.js";

const HOLD_MILLISECONDS = 500;
const SLACK_PIXELS = 8;

/**
 * Opens an article's menu on a right click or a long press. Safari on iOS sends no `contextmenu`
 * event for the latter, so it is timed here.
 * @param {HTMLElement} article
 */
export default function articleMenu(article) {
  const menu = /** @type {HTMLDetailsElement} */ (find(article, "details"));
  const link = find(article, "a");
  let hold = 0;
  let wasHeld = false;
  let start = { x: 0, y: 0 };

  function open() {
    for (const other of document.querySelectorAll(".article details"))
      other.removeAttribute("open");
    menu.open = true;
    find(menu, "a").focus();
  }

  link.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    open();
  });
  link.addEventListener("pointerdown", (event) => {
    wasHeld = false;
    if (event.pointerType === "mouse") return;
    start = { x: event.clientX, y: event.clientY };
    hold = setTimeout(() => {
      wasHeld = true;
      open();
    }, HOLD_MILLISECONDS);
  });
  link.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (Math.hypot(clientX - start.x, clientY - start.y) > SLACK_PIXELS) clearTimeout(hold);
  });
  for (const name of ["pointerup", "pointercancel"]) {
    link.addEventListener(name, () => clearTimeout(hold));
  }
  // Lifting the finger after a long press is not a tap on the article.
  link.addEventListener(
    "touchend",
    (event) => wasHeld && event.cancelable && event.preventDefault(),
  );
}
