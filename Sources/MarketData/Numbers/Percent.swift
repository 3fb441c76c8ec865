/// A number of hundredths, to four decimals: `1.5` is one and a half percent.
package struct Percent: FixedDecimal {
    package static var decimals: Int { 4 }
    package static var writtenDecimals: Int { 2 }
    package static var limit: Int64 { 1_000_000_000_000_000 }

    package let units: Int64

    package init(units: Int64) { self.units = units }

    /// `part` as a percentage of `whole`. Nil unless `whole` is positive.
    package init?<Value: FixedDecimal>(_ part: Value, of whole: Value) {
        guard whole.isPositive else { return nil }
        let scaled = Int128(part.units) * 100 * Self.scale
        self.init(checkingUnits: scaled.divided(by: Int128(whole.units), .nearest))
    }
}
