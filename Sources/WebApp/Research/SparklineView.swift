import Brokerage
import Presentation

/// The place in a row where its sparkline appears, once the row is near the view.
struct SparklineSlot: Markup {
    static let path = "/sparklines"

    let symbol: String
    let account: Account

    var body: HTML {
        if !account.status.isRationed {
            Span(
                class: "sparkline", .behavior("research/sparkline"), .data("symbol", symbol),
                .data("src", account.url(Self.path)), .keep("\(symbol) \(account.date)"))
        }
    }
}

struct SparklineView: Markup {
    private static let (width, height) = (56.0, 28.0)

    let line: Sparkline

    var body: HTML {
        let path = "M" + points.joined(separator: " ")
        Svg(
            .attribute("viewBox", "0 0 \(Self.width) \(Self.height)"),
            .role("img"), .aria("label", line.spoken)
        ) {
            Path(class: "wash", .attribute("d", "\(path)V\(Self.height)H0z"))
            Path(.attribute("d", path))
        }
    }

    /// The lowest stays clear of the bottom, so that it too has some wash beneath it.
    private var points: [String] {
        let step = Self.width / Double(line.heights.count - 1)
        return line.heights.enumerated().map { index, height in
            [Double(index) * step, (1 - height) * (Self.height - 4)]
                .map { "\(($0 * 10).rounded() / 10)" }.joined(separator: ",")
        }
    }
}
