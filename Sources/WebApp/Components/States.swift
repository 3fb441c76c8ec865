import Presentation

struct Spinner: Markup {
    var body: HTML {
        Div(class: "state waiting", .role("status")) {
            Span(class: "spinner", .decorative)
            Wording.fetching
        }
    }
}

/// Why something could not be shown, centred in its place, with a way to try again.
struct FailureView: Markup {
    let message: String
    /// Where Retry leads. Without it, Retry is a button for a script to act on.
    var retry: String?

    var body: HTML {
        Div(class: "state failure", .role("alert")) {
            Icon.warning
            P { message }
            if let retry {
                A(class: "button small", .href(retry)) { Wording.retry }
            } else {
                Button(class: "button small", .type("button"), .data("retry")) { Wording.retry }
            }
        }
    }
}

/// What stands in place of a list that has nothing in it.
struct EmptyState: Markup {
    let icon: Icon
    let title: String
    var detail: String?

    var body: HTML {
        Div(class: "state") {
            icon
            P(class: "state-title") { title }
            if let detail { P { detail } }
        }
    }
}

/// A part of a page that loads by itself once it is in view, with its own spinner and its own
/// failure. Its route answers with ``HTTPServing/Response/fragment(status:_:)``, or throws.
struct Lazy: Markup {
    private let url: String
    private let classes: String

    /// - Parameter classes: Give one that sets the height to come, so that nothing shifts.
    init(_ url: String, class classes: String = "") {
        self.url = url
        self.classes = classes
    }

    var body: HTML {
        Div(class: "lazy \(classes)", .behavior("lazy"), .data("src", url), .keep(url)) {
            Spinner()
        }
    }
}

/// A warning that leaves the rest of the screen standing.
struct Notice: Markup {
    let body: HTML

    init(_ message: String, @HTMLBuilder action: () -> HTML = { HTML() }) {
        body = Div(class: "notice") {
            Icon.warning
            P { message }
            action()
        }
    }
}
