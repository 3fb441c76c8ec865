import HTTPServing
import Presentation

extension StockChart {
    /// The chart that a query describes. Whatever it leaves out is as the chart first appears.
    init(query: Parameters) throws(HTTPError) {
        self.init(try query.choice("kind") ?? .overview)
        range = try query.choice("range") ?? range
        style = try query.choice("style") ?? style
        guard kind == .current, let study: ChartStudy = try query.choice("study") else { return }
        do {
            selection = try StudySelection(study, period: query["period"] ?? "")
        } catch {
            throw .badRequest(error.message)
        }
    }

    var query: Parameters {
        [
            "kind": kind.rawValue, "range": range.rawValue, "style": style.rawValue,
            "study": selection.study.rawValue, "period": selection.period.map(String.init) ?? "",
        ]
    }
}

extension ChartWindow {
    /// Nil unless the query has both a `start` and an `end`.
    init?(query: Parameters) {
        guard let start = query["start"].flatMap(Double.init),
            let end = query["end"].flatMap(Double.init)
        else { return nil }
        self.init(start: start, end: end)
    }
}
