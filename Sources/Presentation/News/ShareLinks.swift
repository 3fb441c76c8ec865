import Foundation

/// The addresses at which social networks take a link. Neither needs a script or an app ID.
package enum ShareLinks {
    package static let defaultHashtag = "Paperfolio"

    /// - Parameter hashtag: With or without its `#`.
    package static func x(_ link: URL, hashtag: String) -> URL? {
        address(
            "https://twitter.com/intent/tweet",
            [
                "text": "Check out this link:", "url": link.absoluteString,
                "hashtags": hashtag.filter { $0 != "#" && !$0.isWhitespace },
            ])
    }

    package static func facebook(_ link: URL) -> URL? {
        address("https://www.facebook.com/sharer/sharer.php", ["u": link.absoluteString])
    }

    /// `URLComponents` would leave `+` as it is, which these sites read as a space.
    private static func address(_ base: String, _ query: KeyValuePairs<String, String>) -> URL? {
        let unreserved = CharacterSet(
            charactersIn: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~")
        let fields = query.map {
            $0 + "=" + ($1.addingPercentEncoding(withAllowedCharacters: unreserved) ?? "")
        }
        return URL(string: base + "?" + fields.joined(separator: "&"))
    }
}
