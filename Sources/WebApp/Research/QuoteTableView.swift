import Presentation

struct QuoteTableView: Markup {
    let table: QuoteTable

    var body: HTML {
        Dl(class: "list") {
            for row in table.rows {
                ValueRow(row.name) { value(of: row) }
            }
        }
    }

    @HTMLBuilder private func value(of row: QuoteTable.Row) -> HTML {
        if let spoken = row.spoken {
            Span(class: row.trend.map { "change \($0)" }, .role("img"), .aria("label", spoken)) {
                if let trend = row.trend { trend.arrow }
                row.text
            }
        } else {
            row.text
        }
    }
}
