import { isPlainClick } from "./dom.js";

/**
 * Follows a link without adding to the history, so that Back leaves the screen altogether.
 * @param {HTMLAnchorElement} link
 */
export default function replace(link) {
  link.addEventListener("click", (event) => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    dispatchEvent(new Event("leaving"));
    location.replace(link.href);
  });
}
