import Brokerage
import Presentation

/// The two charts of the holdings. They are SVG, so they need no script and follow the prices as
/// any other part of a page does.
struct HoldingsChartPage {
    private let account: Account
    private let chart: HoldingsChart
    private let kind: HoldingsChart.Kind

    init(_ account: Account, kind: HoldingsChart.Kind, sort: PortfolioSort) {
        self.account = account
        self.kind = kind
        chart = HoldingsChart(account, sort: sort)
    }

    var page: Page {
        Page(HoldingsChart.title, tab: .portfolio) {
            Pane(HoldingsChart.title, account: account, leading: BackButton(to: .portfolio).body) {
                Div(class: "stack", .live("holdings-chart")) {
                    Segments(
                        label: HoldingsChart.title,
                        links: HoldingsChart.Kind.allCases.map {
                            ($0.title, "/portfolio/chart?view=\($0.id)", $0 == kind)
                        })
                    if chart.bars.isEmpty {
                        EmptyState(icon: .portfolio, title: PortfolioScreen.emptyMessage)
                    } else if kind == .shares {
                        bars
                    } else {
                        Group(footnote: chart.footnote) { slices }
                    }
                }
            }
        }
    }

    private var bars: HTML {
        Figure(class: "card bars", .aria("label", kind.title)) {
            Ul {
                for bar in chart.bars {
                    Li(.live("bar-\(bar.id)")) {
                        Spoken(bar.spoken)
                        Span(class: "bar-symbol", .decorative) { bar.symbol }
                        Svg(class: "bar-track", .decorative) {
                            // The least holding still shows as a sliver.
                            Self.rect(.attribute("width", Self.percent(max(bar.fraction, 0.008))))
                            Self.text(
                                .attribute("x", Self.percent(bar.fraction)), .attribute("y", "50%"),
                                .attribute("dx", "6")
                            ) { bar.value }
                        }
                    }
                }
            }
            Div(class: "bar-axis", .decorative) {
                for tick in chart.ticks { Span { Span { tick.label } } }
            }
            Figcaption { HoldingsChart.axisTitle }
        }
    }

    private var slices: HTML {
        Div(class: "list") {
            Div(class: "ring") {
                Svg(.attribute("viewBox", "-50 -50 100 100"), .decorative) {
                    for slice in chart.slices { arc(of: slice) }
                }
                P {
                    Span(class: "row-subtitle") { PortfolioScreen.totalTitle }
                    Strong { chart.total }
                }
            }
            for slice in chart.slices {
                Div(class: "row slice-\(slice.id)") {
                    Span(class: "slice-swatch")
                    RowTitle(title: slice.title, subtitle: slice.detail)
                    Span(class: "row-figures") {
                        Span(class: "row-title") { slice.percent }
                        Span(class: "row-subtitle") { slice.value }
                    }
                }
            }
        }
    }

    private func arc(of slice: HoldingsChart.Slice) -> HTML {
        let gap = chart.slices.count > 1 ? min(0.005, slice.fraction / 2) : 0
        return Self.circle(
            class: "slice-\(slice.id)", .attribute("r", "43"), .attribute("pathLength", "1000"),
            .attribute("stroke-dasharray", "\(((slice.fraction - gap) * 1000).rounded(.up)) 1000"),
            .attribute("stroke-dashoffset", "\(-((slice.start + gap / 2) * 1000).rounded())"))
    }

    private static let (circle, rect, text) = (Tag("circle"), Tag("rect"), Tag("text"))

    private static func percent(_ fraction: Double) -> String {
        "\((fraction * 1000).rounded() / 10)%"
    }
}
