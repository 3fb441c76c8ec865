import Foundation
import Presentation

/// A chart with its heading, crosshair and spoken summary. It belongs in a `.card.chart-card`.
struct ChartFigure: Markup {
    private let frame: ChartFrame
    private let source: String?
    private let isZoomable: Bool
    private let controls: HTML

    /// - Parameter source: Where further frames come from, as a ``ChartReply``. Without it the
    ///   chart stays as it is.
    init(
        _ frame: ChartFrame, source: String? = nil, isZoomable: Bool = false,
        @HTMLBuilder controls: () -> HTML = { HTML() }
    ) {
        self.frame = frame
        self.source = source
        self.isZoomable = isZoomable
        self.controls = controls()
    }

    var body: HTML {
        // The script reports a frame that is missing as an unreadable reply.
        let json = (try? JSONEncoder().encode(frame)).map { String(decoding: $0, as: UTF8.self) }
        Figure(
            class: "chart", .behavior("research/chart"), .data("frame", json), .data("src", source),
            .data("zoomable", isZoomable ? "" : nil), .aria("label", frame.title),
            .keep(source ?? frame.summary)
        ) {
            Div(class: "chart-words", .decorative) {
                Div(class: "chart-heading")
                Div(class: "chart-crosshair", .flag("hidden"))
            }
            Div(class: "chart-stage") {
                plot
                Div(class: "chart-wait needs-script") { Spinner() }
                Div(class: "chart-trouble")
            }
            controls
            Figcaption(class: "chart-summary spoken") { frame.summary }
        }
    }

    /// To a screen reader it is a slider, whose value is what the crosshair reads.
    private var plot: HTML {
        Div(
            class: "chart-plot", .role("slider"), .attribute("tabindex", "0"),
            .aria("label", frame.title), .aria("valuenow", "\(frame.heading.position)")
        ) {
            Canvas(.decorative)
        }
    }
}

/// The answer to a chart's request for another frame.
struct ChartReply: Encodable {
    let frame: ChartFrame
    /// The range that is shown, which is All if the history is too short for the one asked for.
    let range: String
}
