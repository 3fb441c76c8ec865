import Foundation
import Presentation

struct NewsView: Markup {
    enum Layout: CaseIterable {
        /// The first article large and a few more compact, each with its source and age.
        case headlines
        /// Every article, with its author and date.
        case articles
    }

    let news: NewsList
    let layout: Layout

    var body: HTML {
        if let lead = news.lead {
            Ul(class: "list articles") {
                if layout == .headlines {
                    item(lead, class: "lead")
                    for row in news.rest { item(row, class: "compact") }
                } else {
                    for row in news.rows { item(row, class: "full") }
                }
            }
        } else {
            EmptyState(icon: .document, title: news.emptyMessage)
        }
    }

    @HTMLBuilder private func item(_ row: ArticleRow, class size: String) -> HTML {
        if let url = row.url {
            Li(class: "article \(size)", .behavior("research/article")) {
                A(class: "article-body", and: .opening(url)) { content(of: row) }
                menu(of: row, at: url)
            }
        } else {
            Li(class: "article \(size)") { Div(class: "article-body") { content(of: row) } }
        }
    }

    @HTMLBuilder private func content(of row: ArticleRow) -> HTML {
        Span(class: "article-text") {
            Span(class: "article-source") { layout == .headlines ? row.source : row.byline }
            Span(class: "article-title") { row.title }
            Span(class: "article-time") { layout == .headlines ? row.age : row.date }
        }
        if let image = row.image {
            Img(
                .src(image.absoluteString), .attribute("alt", ""), .attribute("loading", "lazy"),
                .attribute("referrerpolicy", "no-referrer"), .attribute("draggable", "false"),
                .behavior("research/picture"))
        }
    }

    private func menu(of row: ArticleRow, at url: URL) -> Menu {
        let label = HTML {
            Icon.more
            Spoken(row.menuTitle)
        }
        return Menu(label: label) {
            A(and: .opening(url)) {
                Icon.external
                ArticleRow.openTitle
            }
            if let shareURL = row.shareURL {
                A(and: .opening(shareURL)) {
                    Icon.share
                    ArticleRow.shareTitle
                }
            }
        }
    }
}

extension Icon {
    fileprivate static let more = Icon(
        path: [5, 12, 19].map { "M\($0) 11.2a.8.8 0 1 0 0 1.6.8.8 0 0 0 0-1.6z" }.joined())
}
