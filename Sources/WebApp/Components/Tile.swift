import Presentation

/// A symbol on a coloured square, at the start of a row.
struct Tile: Markup {
    enum Hue: String {
        case blue, green, orange, purple, grey
    }

    let icon: Icon
    let hue: Hue

    var body: HTML { Span(class: "tile tile-\(hue)") { icon } }
}

extension Tile {
    init(_ market: MarketKind) {
        let hue: Hue =
            switch market {
            case .simulated: .purple
            case .live: .green
            case .history: .orange
            case .statement: .blue
            }
        self.init(icon: Icon(market), hue: hue)
    }

    init(_ kind: ActivityRow.Kind) {
        (icon, hue) =
            switch kind {
            case .purchase: (.plus, .blue)
            case .sale: (.minus, .orange)
            case .order: (.clock, .grey)
            case .unfilled: (.close, .grey)
            case .dividend, .deposit: (.dollar, .green)
            case .split: (.fork, .purple)
            case .transfer: (.tray, .blue)
            }
    }
}

extension Icon {
    fileprivate static let dollar = Icon(
        path:
            "M16 8c-.6-1.5-2-2.2-4-2.2-2.3 0-3.8 1.2-3.8 3 0 4.4 8 1.8 8 6.3 0 2-1.8 3.1-4.2 3.1-2.2 0-3.7-.9-4.2-2.5M12 3v18"
    )
    fileprivate static let fork = Icon(path: "M12 21v-9L5 5M12 12l7-7M4.5 9.5v-5h5M19.5 9.5v-5h-5")
}
