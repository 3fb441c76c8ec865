import { find } from "../scripts/dom.js";
import { toast } from "../scripts/toast.js";
import { readPalette } from "./chart/palette.js";

const MARGIN = 16;

/**
 * Shares its chart as a picture. Where the browser has no share sheet for pictures, the picture is
 * saved and a link to Facebook appears. The button's data holds the toast for each outcome.
 * @param {HTMLElement} button
 */
export default function share(button) {
  const figure = /** @type {HTMLElement} */ (button.closest("figure"));
  const { title = "", credit = "", file: name = "", ...toasts } = button.dataset;

  async function offer() {
    /** @type {Blob | null} */
    const png = await new Promise((resolve) => picture(figure, title, credit).toBlob(resolve));
    if (!png) return "failed";
    const files = [new File([png], name, { type: png.type })];
    if (navigator.canShare?.({ files })) {
      await navigator.share({ files, title });
      return "shared";
    }
    const link = Object.assign(document.createElement("a"), { download: name });
    link.href = URL.createObjectURL(png);
    link.click();
    find(figure, ".chart-facebook").hidden = false;
    return "saved";
  }

  button.addEventListener("click", async () => {
    const outcome = await offer().catch(({ name }) =>
      name === "AbortError" ? "cancelled" : "failed",
    );
    toast(toasts[outcome] ?? "");
  });
}

/**
 * The chart on paper of its own, with what it shows and whose prices they are.
 * @param {HTMLElement} figure
 * @param {string} title
 * @param {string} credit
 */
function picture(figure, title, credit) {
  const plot = /** @type {HTMLCanvasElement} */ (find(figure, "canvas"));
  const { paper, ink, label, family } = readPalette(plot);
  const [dates, ...entries] = [...find(figure, ".chart-heading").children].map((part) =>
    part.textContent?.trim(),
  );
  const { clientWidth: width, clientHeight: height } = plot;
  const scale = plot.width / width;
  const canvas = document.createElement("canvas");
  canvas.width = (width + 2 * MARGIN) * scale;
  canvas.height = (height + 2 * MARGIN + 88) * scale;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.setTransform(scale, 0, 0, scale, MARGIN * scale, MARGIN * scale);

  /** @param {string} text @param {number} baseline @param {string} font @param {string} color */
  function write(text, baseline, font = "12px", color = label) {
    context.font = `${font} ${family}`;
    context.fillStyle = color;
    context.fillText(text, 0, baseline, width);
  }
  write(title, 15, "700 17px", ink);
  write(dates ?? "", 36);
  write(entries.join("   "), 53);
  context.drawImage(plot, 0, 64, width, height);
  write(credit, height + 85);
  return canvas;
}
