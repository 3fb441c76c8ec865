// Runs in the page of a historical chart. `pan.py` calls it, and reports what it measures.

/**
 * Pans back through ten years, a step in every frame.
 * @param {{widths: number, frames: number, bars: string}} plan How many widths of the chart make
 *   ten years. With `bars`, the address of a stock's bars, it pans Chart.js's own bars instead.
 * @returns {Promise<{redraws: number[], gaps: number[]}>} In milliseconds: the drawing done in each
 *   frame, and the time from one frame to the next.
 */
export async function pan({ widths, frames, bars }) {
  const Chart = Reflect.get(window, "Chart");
  const surface = /** @type {HTMLElement} */ (document.querySelector(".chart-plot"));
  const step = bars
    ? await plainBars(Chart, surface, bars, widths, frames)
    : wheel(surface, widths / frames);

  let drawing = 0;
  const { update } = Chart.prototype;
  Chart.prototype.update = function (/** @type {string} */ mode) {
    const start = performance.now();
    update.call(this, mode);
    // A canvas only records what it is told, until something asks for its pixels.
    this.ctx.getImageData(0, 0, 1, 1);
    drawing += performance.now() - start;
  };

  const nextFrame = () => new Promise(requestAnimationFrame);
  const [redraws, gaps] = [[], []];
  let before = await nextFrame();
  while (gaps.length < frames) {
    drawing = 0;
    step();
    const now = await nextFrame();
    if (drawing === 0) throw new Error("The pan stopped short: there are not ten years of prices");
    redraws.push(drawing);
    gaps.push(now - before);
    before = now;
  }
  return { redraws, gaps };
}

/** @param {HTMLElement} surface @param {number} widths */
function wheel(surface, widths) {
  const deltaX = -widths * surface.clientWidth;
  return () => surface.dispatchEvent(new WheelEvent("wheel", { deltaX }));
}

/**
 * The usual way to get candles and volume from Chart.js: three datasets of bars, all days loaded.
 * @param {any} Chart @param {HTMLElement} surface @param {string} url
 * @param {number} widths @param {number} frames
 */
async function plainBars(Chart, surface, url, widths, frames) {
  const days = (await (await fetch(url)).json()).bars.slice(-2520);
  const shown = days.length / (widths + 1);
  const canvas = document.createElement("canvas");
  surface.replaceChildren(canvas);
  const datasets = [
    { data: days.map(({ low, high }) => [low, high]), barPercentage: 0.2 },
    { data: days.map(({ open, close }) => [open, close]) },
    { data: days.map(({ volume }) => volume), yAxisID: "volume" },
  ];
  const chart = new Chart(canvas, {
    type: "bar",
    data: { labels: days.map(({ date }) => date), datasets },
    options: {
      animation: false,
      maintainAspectRatio: false,
      grouped: false,
      plugins: { legend: false },
      scales: { y: { beginAtZero: false }, volume: { display: false } },
    },
  });
  let last = days.length - 1;
  return () => {
    last -= (shown * widths) / frames;
    Object.assign(chart.options.scales.x, {
      min: Math.max(0, Math.round(last - shown)),
      max: Math.round(last),
    });
    chart.update("none");
  };
}
