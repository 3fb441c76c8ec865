import Foundation
import MarketData

extension Article {
    /// Nil without a title, a date and an http or https link.
    init?(
        headline: String?, source: String?, author: String? = nil, link: String?,
        image: String? = nil, published: Timestamp?
    ) {
        guard let title = headline?.tidied(), let url = link.flatMap(WebLink.init), let published
        else { return nil }
        let host = url.url.host ?? ""
        self.init(
            title: title, source: source?.tidied() ?? String(host.trimmingPrefix("www.")),
            author: author?.tidied(), url: url, image: image.flatMap(WebLink.init),
            published: published)
    }
}
