import Presentation

struct QuoteTableView: Markup {
    let table: QuoteTable
    /// Where it is fetched again for each new price.
    let source: String

    var body: HTML {
        Dl(class: "list", .behavior("research/quote-table"), .data("src", source)) {
            for row in table.rows {
                ValueRow(row.name) { value(of: row) }
            }
        }
    }

    @HTMLBuilder private func value(of row: QuoteTable.Row) -> HTML {
        if let spoken = row.spoken {
            Span(class: row.trend.map { "change \($0)" }, .role("img"), .aria("label", spoken)) {
                if let trend = row.trend, trend != .flat { trend == .up ? Icon.rise : Icon.fall }
                row.text
            }
        } else {
            row.text
        }
    }
}
