import { parse } from "../scripts/dom.js";
import { morph } from "../scripts/morph.js";
import { request } from "../scripts/request.js";
import { onNewPrice } from "./prices.js";

/**
 * Fetches the table again for each new price. If that fails it stays, and its timestamp says how
 * old it is.
 * @param {HTMLElement} table
 * @param {AbortSignal} signal
 */
export default function quoteTable(table, signal) {
  let [asked, shown] = [0, 0];
  onNewPrice(
    table,
    async () => {
      const number = ++asked;
      const html = await request(table.dataset.src ?? "", { signal }).catch(() => "");
      const model = parse(html).firstElementChild;
      if (!model || number < shown) return;
      shown = number;
      morph(table, model);
    },
    signal,
  );
}
