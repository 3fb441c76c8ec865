import MarketData

extension Symbol {
    /// Reads a ticker as files spell it: `aapl`, `$AAPL`, `AAPL.US`, `NASDAQ:AAPL`, `LON:HSBA`,
    /// `BRK B`, or `SPAXX**` with its footnote.
    init?(_ cell: Cell) {
        guard cell.bytes.count <= 4 * Self.maximumLength else { return nil }
        var text = Substring(cell.plainText.uppercased())
        while text.last == "*" { text.removeLast() }
        if text.first == "$" { text.removeFirst() }
        if text.hasSuffix(".US") || text.hasSuffix(" US") { text.removeLast(3) }
        let parts = text.split(separator: ":").map { $0.drop(while: \.isWhitespace) }
        if parts.count == 2, let suffix = Self.exchangePrefixes[parts[0].filter(\.isLetter)] {
            text = (parts[1].last == "." ? parts[1].dropLast() : parts[1]) + suffix
        }
        // London writes BP as "BP.", which must pass neither for a symbol nor for New York's BP.
        guard text.last != "." else { return nil }
        if text.dropLast().last == " ", let shareClass = text.last, "ABC".contains(shareClass) {
            text = text.dropLast(2) + "-\(shareClass)"
        }
        self.init(String(text))
    }

    static func isKnown(exchange: Cell) -> Bool {
        exchangePrefixes[exchange.words.joined().uppercased()] != nil
    }

    /// Whether this is the nine-character number under which US brokers list bonds.
    var isCUSIP: Bool {
        let bytes = description.utf8
        return bytes.count == 9 && bytes.prefix(3).allSatisfy(\.isDigit) && !bytes.contains(.point)
    }

    /// What follows the last full stop, unless it marks a kind of US share such as a unit.
    var exchangeSuffix: String? {
        let parts = description.split(separator: ".")
        guard parts.count > 1, let suffix = parts.last.map(String.init) else { return nil }
        return Self.domesticSuffixes.contains(suffix) || suffix.hasPrefix("PR") && suffix != "PR"
            ? nil : suffix
    }

    /// The unit in which the symbol's exchange quotes most stocks. Nil for an unknown exchange.
    var usualDenomination: Denomination? {
        // A coin is named with the currency that it is priced in: BTC-EUR.
        let parts = description.split(separator: "-")
        if parts.count == 2, let priced = CurrencyMark(String(parts[1]))?.denomination,
            parts[1].count == 3
        {
            return priced
        }
        // An ISIN tells where a security was issued, not where it was bought.
        let isISIN = description.count == 12 && description.utf8.count(where: \.isDigit) >= 4
        if isISIN, !description.contains("."), !description.hasPrefix("US") { return nil }
        // Asia's exchanges number their stocks, and America's do not.
        if description.count <= 6, description.utf8.allSatisfy(\.isDigit) { return nil }
        guard let exchangeSuffix else { return Denomination("USD") }
        return Self.currencyBySuffix[exchangeSuffix].flatMap { Denomination($0) }
    }

    private static let domesticSuffixes: Set = [
        "U", "W", "WS", "WT", "RT", "O", "N", "K", "PK", "OB",
    ]

    private static let exchangePrefixes = [
        "NASDAQ": "", "NYSE": "", "NYSEARCA": "", "NYSEAMERICAN": "", "AMEX": "", "BATS": "",
        "OTCMKTS": "", "MUTF": "", "XNAS": "", "XNYS": "", "ARCX": "", "LON": ".L", "LSE": ".L",
        "TSX": ".TO", "ETR": ".DE", "XETR": ".DE", "FRA": ".F", "EPA": ".PA", "AMS": ".AS",
        "ASX": ".AX", "HKG": ".HK", "TYO": ".T", "NSE": ".NS", "US": "", "USA": "",
        "LONDON": ".L", "TORONTO": ".TO", "XETRA": ".DE", "FRANKFURT": ".F", "PARIS": ".PA",
        "AMSTERDAM": ".AS", "SIX": ".SW", "HKEX": ".HK", "TOKYO": ".T",
    ]

    private static let currencyBySuffix: [String: String] = {
        let suffixes = [
            "EUR": "AS AT BE BR DE DU F HA HE HM IR LS MC MI MU PA RG SG TL VI VS", "GBX": "L UK",
            "CAD": "CN NE TO V", "AUD": "AX", "NZD": "NZ", "CHF": "SW", "SEK": "ST", "NOK": "OL",
            "DKK": "CO", "ISK": "IC", "PLN": "WA", "CZK": "PR", "HUF": "BD", "TRY": "IS",
            "JPY": "JP T", "HKD": "HK", "CNY": "SS SZ", "TWD": "TW TWO", "KRW": "KQ KS",
            "SGD": "SI", "INR": "BO NS", "IDR": "JK", "THB": "BK", "MYR": "KL", "ILA": "TA",
            "SAR": "SR", "ZAC": "JO", "BRL": "SA", "MXN": "MX", "ARS": "BA", "CLP": "SN",
        ]
        return suffixes.reduce(into: [:]) { table, entry in
            for suffix in entry.value.split(separator: " ") { table[String(suffix)] = entry.key }
        }
    }()
}
