import Presentation

/// The rows of a `Dl(class: "list")`.
struct FactRows: Markup {
    let body: HTML

    init(_ facts: [Fact]) {
        body = HTML {
            for fact in facts {
                ValueRow(fact.name) {
                    if let trend = fact.trend, trend != .flat {
                        Span(class: "change \(trend)") {
                            trend.arrow
                            fact.text
                        }
                    } else {
                        fact.text
                    }
                }
            }
        }
    }
}
