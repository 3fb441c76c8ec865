import { isPlainClick } from "./dom.js";

/**
 * Goes back through the history if that leads where the link does, which restores the scroll
 * position and the search that was under way.
 * @param {HTMLAnchorElement} link
 */
export default function back(link) {
  const referrer = document.referrer ? new URL(document.referrer) : undefined;
  const from = referrer?.origin === location.origin ? referrer.pathname : "";
  // A change of segment replaces the page, and with it the referrer.
  if (from !== location.pathname) sessionStorage.setItem("came-from", from);

  link.addEventListener("click", (event) => {
    const leadsBack = sessionStorage.getItem("came-from") === link.pathname && history.length > 1;
    if (!isPlainClick(event) || !leadsBack) return;
    event.preventDefault();
    history.back();
  });
}
