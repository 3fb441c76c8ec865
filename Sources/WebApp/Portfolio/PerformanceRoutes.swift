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
