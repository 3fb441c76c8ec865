/// A titled part of a screen. Its content is usually one `.list` or `.card`.
struct Group: Markup {
    let body: HTML

    init(
        _ title: String? = nil, footnote: String? = nil, accessory: HTML = HTML(),
        @HTMLBuilder content: () -> HTML
    ) {
        body = Section(class: "group") {
            if let title {
                Div(class: "group-header") {
                    H2 { title }
                    accessory
                }
            }
            content()
            if let footnote { P(class: "footnote") { footnote } }
        }
    }
}

/// The text at the start of a row.
struct RowTitle: Markup {
    let title: String
    var subtitle: String?
    /// A caution, such as how old the price is.
    var note: String?

    var body: HTML {
        Span(class: "row-text") {
            Span(class: "row-title") { title }
            if let subtitle { Span(class: "row-subtitle") { subtitle } }
            if let note { Span(class: "row-note") { note } }
        }
    }
}

/// A name and its value, as a row of a `Dl(class: "list")`.
struct ValueRow: Markup {
    let body: HTML

    init(_ name: String, @HTMLBuilder value: () -> HTML) {
        body = Div(class: "row value-row") {
            Dt { name }
            Dd(content: value)
        }
    }
}

/// A row that opens a sheet.
struct SheetRow: Markup {
    let body: HTML

    init(_ title: String, to url: String, class kind: String = "action") {
        body = A(class: "row \(kind)", .href(url), .behavior("sheet")) { title }
    }
}

/// A choice among a few pages.
struct Segments: Markup {
    let label: String
    let links: [(title: String, url: String, isCurrent: Bool)]

    var body: HTML {
        Nav(class: "segments", .aria("label", label)) {
            for link in links {
                A(.href(link.url), .current(link.isCurrent), .behavior("replace")) { link.title }
            }
        }
    }
}

/// A button that drops down a list of links, or of ``MenuItem``s.
struct Menu: Markup {
    let body: HTML

    init(label: HTML, @HTMLBuilder items: () -> HTML) {
        body = Details(class: "menu", .behavior("menu")) {
            Summary(class: "bar-button") { label }
            Div(class: "menu-items", content: items)
        }
    }
}

/// A choice in a ``Menu``, which sends the form around it.
struct MenuItem: Markup {
    let body: HTML

    init(_ title: String, isChosen: Bool, name: String, value: String) {
        body = Button(.name(name), .value(value), .aria("pressed", "\(isChosen)")) {
            Icon.check
            title
        }
    }
}

/// Words that only a screen reader gets.
struct Spoken: Markup {
    let body: HTML

    init(_ text: String) { body = Span(class: "spoken") { text } }
}

/// A value that a form sends without showing it.
struct Hidden: Markup {
    let body: HTML

    init(_ name: String, _ value: String) {
        body = Input(.type("hidden"), .name(name), .value(value))
    }
}
