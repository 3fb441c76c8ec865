import HTTPServing

extension Request {
    /// Whether one of the app's scripts sent it, and so wants part of a page or an ``Update``.
    var isFromScript: Bool { headers["X-Requested-With"] == "script" }

    /// This site's scheme and host, by the name under which the browser knows it.
    var origin: String { "\(isSecure ? "https" : "http")://\(headers["Host"] ?? "")" }

    /// The page of this site that sent it, or else the home screen.
    var referringPage: String {
        guard let referrer = headers["Referer"]?.split(separator: "/", maxSplits: 2),
            referrer.count == 3, referrer[1] == headers["Host"] ?? "",
            !referrer[2].hasPrefix("/"), !referrer[2].hasPrefix("\\")
        else { return "/" }
        return "/" + referrer[2]
    }
}
