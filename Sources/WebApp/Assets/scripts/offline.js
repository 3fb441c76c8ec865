/** Installs the service worker, which shows the last home screen when there is no server. */
export default async function offline() {
  try {
    await navigator.serviceWorker?.register("/service-worker.js");
  } catch {
    // A browser may forbid workers. The app then simply needs its server.
  }
}

/** Has the service worker take a new copy of the home screen, after something changed it. */
export function rememberHome() {
  navigator.serviceWorker?.controller?.postMessage("remember-home");
}

/**
 * Marks the page as out of touch with the server, and disables what needs one.
 * @param {boolean} isOffline
 */
export function setOffline(isOffline) {
  document.body.toggleAttribute("data-ui-offline", isOffline);
  for (const element of document.querySelectorAll(".needs-server")) {
    element.toggleAttribute("inert", isOffline);
  }
}
