// Attaches scripts to the elements that name them in `data-behavior`, whenever those arrive.
// A name with a slash, such as "research/chart", is a module that is fetched on first use.
// An element has `data-ui-ready` once its scripts are listening.

/**
 * Called once for an element. The signal aborts when the element leaves the page.
 * @typedef {(element: any, signal: AbortSignal) => unknown} Behavior
 */

/** @param {Record<string, Behavior>} builtIn */
export function start(builtIn) {
  /** @type {Map<Element, AbortController>} */
  const attached = new Map();

  /**
   * @param {HTMLElement} element
   * @param {AbortSignal} signal
   */
  async function attach(element, signal) {
    for (const name of element.dataset.behavior?.split(" ") ?? []) {
      const behavior = builtIn[name] ?? (await fetchModule(name));
      if (!signal.aborted) behavior?.(element, signal);
    }
    element.toggleAttribute("data-ui-ready", true);
  }

  function sweep() {
    for (const [element, controller] of attached) {
      if (element.isConnected) continue;
      controller.abort();
      attached.delete(element);
    }
    for (const element of document.querySelectorAll("[data-behavior]")) {
      if (attached.has(element) || !(element instanceof HTMLElement)) continue;
      const controller = new AbortController();
      attached.set(element, controller);
      attach(element, controller.signal);
    }
  }

  new MutationObserver(sweep).observe(document.body, { childList: true, subtree: true });
  sweep();
}

/**
 * Gives nothing while the server is out of reach, which the page says by itself.
 * @param {string} name
 * @returns {Promise<Behavior | undefined>}
 */
async function fetchModule(name) {
  try {
    return (await import(`../${name}.js`)).default;
  } catch (error) {
    if (error instanceof TypeError) return undefined;
    throw error;
  }
}
