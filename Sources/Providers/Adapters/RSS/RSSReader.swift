import Foundation
import MarketData

#if canImport(FoundationXML)
    import FoundationXML
#endif

/// Reads the items of an RSS 2.0 document. Descriptions, which hold HTML, are left out.
final class RSSReader: NSObject, XMLParserDelegate {
    private var articles: [Article] = []
    private var item: [String: String]?
    private var field = ""
    private var text = ""
    private var isComplete = false

    static func articles(in data: Data) throws(Fault) -> [Article] {
        // No feed needs entities of its own, and they can be made to expand without end.
        guard !data.isEmpty, !data.contains(0), data.range(of: Data("<!ENTITY".utf8)) == nil else {
            throw .unreadable
        }
        let (parser, reader) = (XMLParser(data: data), RSSReader())
        parser.delegate = reader
        guard parser.parse(), reader.isComplete else { throw .unreadable }
        return reader.articles
    }

    func parser(
        _ parser: XMLParser, didStartElement name: String, namespaceURI: String?,
        qualifiedName: String?, attributes: [String: String]
    ) {
        text = ""
        field = name == "category" && attributes["type"] == "author" ? "author" : name
        if name == "item" { item = [:] }
        let isPicture = attributes["type"]?.hasPrefix("image/") ?? name.hasPrefix("media:")
        if isPicture, let url = attributes["url"] { item?["image"] = url }
    }

    func parser(_ parser: XMLParser, foundCharacters characters: String) { text += characters }

    func parser(_ parser: XMLParser, foundCDATA block: Data) {
        text += String(decoding: block, as: UTF8.self)
    }

    func parser(
        _ parser: XMLParser, didEndElement name: String, namespaceURI: String?,
        qualifiedName: String?
    ) {
        if name == "rss" { isComplete = true }
        if name == "item" {
            if let article = item.flatMap(Self.article) { articles.append(article) }
            item = nil
        } else if item?[field] == nil {
            item?[field] = text
        }
    }

    private static func article(from fields: [String: String]) -> Article? {
        let source = fields["source"]?.tidied()
        var title = fields["title"]?.tidied()
        // Google News ends each title with its publisher.
        if let ending = source.map({ " - " + $0 }), title?.hasSuffix(ending) == true {
            title?.removeLast(ending.count)
        }
        return Article(
            headline: title, source: source, author: fields["dc:creator"] ?? fields["author"],
            link: fields["link"], image: fields["image"],
            published: fields["pubDate"].flatMap(Timestamp.init(rfc822:)))
    }
}
