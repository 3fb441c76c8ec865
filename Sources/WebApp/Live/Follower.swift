/// Part of a live page that takes more than the account to render. Whenever `revision` changes, it
/// is fetched again from `url`, with no spinner.
struct Follower: Markup {
    let body: HTML

    /// - Parameter content: One element, around the one `Div` that the fragment at `url` is.
    init(id: String, url: String, revision: String, @HTMLBuilder content: () -> HTML) {
        // Only the mark is patched, so the wrapper keeps the revision that the page came with.
        body = Div(class: "contents", .data("revision", revision)) {
            Span(
                .live(id), .flag("hidden"), .behavior("portfolio/follower"), .data("src", url),
                .data("revision", revision))
            content()
        }
    }
}
