/// A form that posts without leaving the page when scripts run, and is disabled while offline.
struct ActionForm: Markup {
    let body: HTML

    init(_ url: String, class classes: String = "", @HTMLBuilder content: () -> HTML) {
        body = Form(
            class: "needs-server \(classes)", .post, .action(url), .behavior("form"),
            content: content)
    }
}

/// One of an enum's cases, as a segmented control in a form.
struct RadioSegments: Markup {
    let body: HTML

    init<Choice: CaseIterable & RawRepresentable<String>>(
        _ label: String, name: String, chosen: Choice, title: (Choice) -> String
    ) {
        body = Div(class: "segments", .role("radiogroup"), .aria("label", label)) {
            for choice in Choice.allCases {
                Label {
                    Input(
                        .type("radio"), .name(name), .value(choice.rawValue),
                        .flag("checked", choice == chosen))
                    title(choice)
                }
            }
        }
    }
}
