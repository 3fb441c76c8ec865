package struct Article: Hashable, Codable, Sendable {
    package var title: String
    package var source: String
    @Nullable package var author: String?
    /// Nil for the simulated market's reports, which lead nowhere.
    @Nullable package var url: WebLink?
    @Nullable package var image: WebLink?
    package var published: Timestamp

    package init(
        title: String, source: String, author: String? = nil, url: WebLink? = nil,
        image: WebLink? = nil, published: Timestamp
    ) {
        self.title = title
        self.source = source
        self.author = author
        self.url = url
        self.image = image
        self.published = published
    }
}
