import { failure } from "./request.js";

/** @type {Map<string, Promise<any>>} */
const loading = new Map();

const GLOBALS = { chart: "Chart", sortable: "Sortable" };

/**
 * Loads Chart.js or SortableJS, once, and gives its constructor.
 * @param {keyof typeof GLOBALS} name
 * @returns {Promise<any>}
 */
export function loadLibrary(name) {
  const library =
    loading.get(name) ??
    new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = new URL(`../libraries/${name}.js`, import.meta.url).href;
      script.addEventListener("load", () => resolve(Reflect.get(window, GLOBALS[name])));
      script.addEventListener("error", () => {
        loading.delete(name);
        reject(failure("unreachable"));
      });
      document.head.append(script);
    });
  loading.set(name, library);
  return library;
}
