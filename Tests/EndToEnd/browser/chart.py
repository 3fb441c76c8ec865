"""A chart as a test reads it."""

from playwright.sync_api import expect

from support.driving import point_in


class Chart:
    """The one chart of a page, once it is drawn."""

    def __init__(self, page):
        self.figure = page.locator(".chart[data-ui-drawn]")
        self.plot = self.figure.get_by_role("slider")
        self.heading = self.figure.locator(".chart-heading")
        self.dates = self.heading.locator(".chart-dates")
        self.crosshair = self.figure.locator(".chart-crosshair")
        self.summary = self.figure.locator("figcaption")
        self.ranges = self.figure.get_by_role("group", name="Range").get_by_role("button")
        expect(self.plot).to_be_visible()
        self.plot.evaluate("plot => plot.scrollIntoView({block: 'center'})")

    def button(self, name):
        return self.figure.get_by_role("button", name=name, exact=True)

    def show(self, name):
        self.button(name).click()
        expect(self.figure).not_to_have_attribute("aria-busy", "true")

    def at(self, across, down=0.5):
        return point_in(self.plot, across, down)

    def pixels_of(self, color):
        """How many of the canvas's pixels are exactly one of the stylesheet's chart colours."""
        return self.plot.locator("canvas").evaluate(
            """(canvas, name) => {
              const hex = getComputedStyle(canvas).getPropertyValue(`--chart-${name}`).trim();
              const wanted = (parseInt(hex.slice(1), 16) * 256 + 255) >>> 0;
              const { width, height } = canvas;
              const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
              const pixels = new DataView(data.buffer);
              let count = 0;
              for (let at = 0; at < data.length; at += 4) count += pixels.getUint32(at) === wanted;
              return count;
            }""",
            color,
        )
