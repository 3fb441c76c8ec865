import Presentation

/// The ranges that a ``ChartFigure`` can show. With none it takes no room.
struct RangeButtons: Markup {
    let ranges: [ChartRange]
    let chosen: ChartRange

    var body: HTML {
        if !ranges.isEmpty {
            Div(class: "segments chart-ranges", .role("group"), .aria("label", ChartWording.range))
            {
                for range in ranges {
                    Button(
                        .type("button"), .name("range"), .value(range.rawValue),
                        .aria("pressed", "\(range == chosen)"),
                        .attribute("title", range.spokenTitle)
                    ) { range.title }
                }
            }
        }
    }
}
