/// A piece of a page. Text gets in only by being escaped.
struct HTML: Equatable, Sendable {
    enum Part: Equatable, Sendable {
        case source(String)
        /// An element that can be sent again by itself when it changes.
        case live(id: String, HTML)
    }

    private(set) var parts: [Part] = []

    init() {}

    init(text: String) { parts = [.source(text.escapedForHTML)] }

    /// Only a literal can be taken as it is, so nothing from outside ever is.
    init(verbatim source: StaticString) { parts = [.source(source.description)] }

    init(@HTMLBuilder _ content: () -> HTML) { self = content() }

    /// An element. One with no `content` is void, and has no end tag.
    init(tag: StaticString, attributes: [Attribute], content: HTML?) {
        parts = [.source("<\(tag)\(attributes.map(\.source).joined())>")]
        if let content {
            append(content)
            append(.source("</\(tag)>"))
        }
        if let id = attributes.lazy.compactMap(\.liveID).first {
            parts = [.live(id: id, self)]
        }
    }

    var source: String {
        parts.reduce(into: "") { source, part in
            switch part {
            case .source(let text): source += text
            case .live(_, let element): source += element.source
            }
        }
    }

    mutating func append(_ other: HTML) {
        for part in other.parts { append(part) }
    }

    private mutating func append(_ part: Part) {
        guard case .source(let more) = part, case .source(var text) = parts.last else {
            return parts.append(part)
        }
        parts.removeLast()
        text += more
        parts.append(.source(text))
    }
}

/// Anything that can be laid out in a page.
protocol Markup {
    @HTMLBuilder var body: HTML { get }
}

@resultBuilder
enum HTMLBuilder {
    static func buildExpression(_ html: HTML) -> HTML { html }
    static func buildExpression(_ text: String) -> HTML { HTML(text: text) }
    static func buildExpression(_ markup: some Markup) -> HTML { markup.body }
    static func buildBlock(_ pieces: HTML...) -> HTML { buildArray(pieces) }
    static func buildOptional(_ html: HTML?) -> HTML { html ?? HTML() }
    static func buildEither(first html: HTML) -> HTML { html }
    static func buildEither(second html: HTML) -> HTML { html }

    static func buildArray(_ pieces: [HTML]) -> HTML {
        pieces.reduce(into: HTML()) { $0.append($1) }
    }
}

extension String {
    /// Safe between tags and inside a quoted attribute.
    ///
    /// It works on bytes, since a combining mark would hide a quote or a bracket from a
    /// comparison of characters.
    var escapedForHTML: String {
        guard utf8.contains(where: { Self.entity(for: $0) != nil }) else { return self }
        var bytes: [UInt8] = []
        for byte in utf8 {
            if let entity = Self.entity(for: byte) {
                bytes += entity.utf8
            } else {
                bytes.append(byte)
            }
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    private static func entity(for byte: UInt8) -> String? {
        switch Unicode.Scalar(byte) {
        case "&": "&amp;"
        case "<": "&lt;"
        case ">": "&gt;"
        case "\"": "&quot;"
        case "'": "&#39;"
        default: nil
        }
    }
}
