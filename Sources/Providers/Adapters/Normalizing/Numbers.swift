import MarketData

extension Denomination {
    static var dollars: Denomination {
        guard let dollars = Denomination("USD") else { preconditionFailure("USD is a currency") }
        return dollars
    }

    /// In the major unit. Nil for what is missing, zero or absurd.
    func price(_ number: Double?) -> Price? {
        number.flatMap(Price.init(approximating:)).map(normalized)?.ifPositive
    }

    /// Nil without a close.
    func bar(
        _ day: Day, start: Timestamp? = nil, open: Double?, high: Double?, low: Double?,
        close: Double?, volume: Double?
    ) -> Bar? {
        price(close).flatMap {
            Bar(
                day: day, start: start, open: price(open), high: price(high), low: price(low),
                close: $0, volume: volume?.asCount)
        }
    }
}

extension Double {
    /// Nil for what is negative or absurd.
    var asCount: Int? { (0..<1e15).contains(self) ? Int(self) : nil }

    /// Nil for zero, which providers send for no time at all.
    var asUnixTime: Timestamp? { self > 0 ? Timestamp(unixSeconds: self) : nil }
}

extension SplitRatio {
    init?(new: Double?, old: Double?) {
        guard let new = new.flatMap(Price.init(approximating:)),
            let old = old.flatMap(Price.init(approximating:))
        else { return nil }
        self.init(new: Int128(new.units), old: Int128(old.units))
    }
}
