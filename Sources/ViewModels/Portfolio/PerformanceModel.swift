import Observation
import Presentation

/// An account's net worth by day, beside the benchmark.
@MainActor @Observable
public final class PerformanceModel {
    public let report = Loader<PerformanceReport>()
    public var range = ChartRange.all

    private let desk: Desk

    init(desk: Desk) { self.desk = desk }

    /// Nil until the report is here, and on the account's first day.
    public var frame: ChartFrame? {
        report.state.value?.plot.map { $0.frame(in: $0.window(for: range)) }
    }

    /// Keeps the report loaded while it is shown, until the task is cancelled.
    public func run() async {
        await whenever {
            Pair(desk.era, PerformanceReport.revision(of: desk.account))
        } do: { [desk, report] _ in
            await report.load { PerformanceReport(try await desk.broker.performance(of: desk.id)) }
        }
    }
}
