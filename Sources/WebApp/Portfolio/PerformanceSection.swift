import Brokerage
import Foundation
import HTTPServing
import Presentation

extension Pages {
    var performanceRoutes: [Route] {
        [
            fragment("/portfolio/performance") {
                PerformanceView(report: try await $0.report, account: $0.account).body
            },
            route(.get, "/portfolio/performance/frame") { visit in
                let report = try await visit.report
                guard let plot = report.plot else { throw HTTPError.notFound }
                let range = report.ranges.first { $0.id == visit.query["range"] } ?? .all
                let reply = ChartReply(
                    frame: plot.frame(in: plot.window(for: range)), range: range.id)
                return .json(try JSONEncoder().encode(reply))
            },
        ]
    }
}

extension Visit {
    fileprivate var report: PerformanceReport {
        get async throws { PerformanceReport(try await broker.performance(of: account.id)) }
    }
}

/// The returns, which load by themselves, and the gains, which come with the account.
struct PerformanceSection: Markup {
    let account: Account
    let gains: [Fact]

    var body: HTML {
        Group(PerformanceReport.title) {
            Follower(
                id: "performance-revision", url: account.undatedURL("/portfolio/performance"),
                revision: revision
            ) {
                Lazy(
                    account.undatedURL("/portfolio/performance"), class: "performance needs-script")
            }
        }
        Dl(class: "list", .live("portfolio-gains")) { FactRows(gains) }
    }

    /// The headline is the net worth less what was paid in, so it must move whenever that does.
    private var revision: String {
        "\(PerformanceReport.revision(of: account)) \(account.netWorth)"
    }
}

private struct PerformanceView: Markup {
    let report: PerformanceReport
    let account: Account

    var body: HTML {
        Div(class: "stack") {
            overview
            Dl(class: "list") { FactRows(report.figures) }
            P(class: "footnote") { report.footnote }
        }
    }

    private var overview: HTML {
        Div(class: "list") {
            Div(class: "row headline") {
                Span(class: "secondary") { report.period }
                ChangeView(report.gain)
                if let comparison = report.comparison { Span(class: "secondary") { comparison } }
            }
            if let plot = report.plot {
                Div(class: "performance-chart") {
                    ChartFigure(plot.frame(), source: source) {
                        RangeButtons(ranges: report.ranges, chosen: .all)
                    }
                }
            } else {
                P(class: "state") { PerformanceReport.firstDayMessage }
            }
        }
    }

    /// A chart is kept for as long as its source is the same, so that names the buttons it has.
    private var source: String {
        account.undatedURL(
            "/portfolio/performance/frame",
            ["range": ChartRange.all.id, "ranges": "\(report.ranges.count)"])
    }
}
