/// What a company or a fund is.
package struct Profile: Hashable, Codable, Sendable {
    package var symbol: Symbol
    package var name: String
    @Nullable package var exchange: String?
    @Nullable package var currency: Currency?
    @Nullable package var description: String?
    @Nullable package var sector: String?
    @Nullable package var industry: String?
    @Nullable package var logo: WebLink?

    package init(
        symbol: Symbol, name: String, exchange: String? = nil, currency: Currency? = nil,
        description: String? = nil, sector: String? = nil, industry: String? = nil,
        logo: WebLink? = nil
    ) {
        self.symbol = symbol
        self.name = name
        self.exchange = exchange
        self.currency = currency
        self.description = description
        self.sector = sector
        self.industry = industry
        self.logo = logo
    }
}
