import Foundation

/// One article, as the overview's news and the News segment list it.
public struct ArticleRow: Hashable, Identifiable, Sendable {
    public let id: Int
    public let title: String
    public let source: String
    /// "3 hours ago".
    public let age: String
    /// "By Markets Desk · Reuters", or the source alone where no author is named.
    public let byline: String
    /// "Oct 28, 2020, 4:00 PM EDT".
    public let date: String
    public let image: URL?
    /// Nil for a report that leads nowhere, which then has no menu either.
    public let url: URL?
    /// Posts ``url`` on X.
    public let shareURL: URL?

    /// Names the button that does what a long press does.
    public var menuTitle: String { "Options for \(title)" }

    public static let openTitle = "Open in Browser"
    public static let shareTitle = "Share on X"
}
