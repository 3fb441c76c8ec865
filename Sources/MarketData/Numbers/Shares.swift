/// A number of shares, to six decimals and up to a trillion.
package struct Shares: FixedDecimal {
    package static var decimals: Int { 6 }
    package static var writtenDecimals: Int { 0 }
    package static var limit: Int64 { 1_000_000_000_000_000_000 }

    package let units: Int64

    package init(units: Int64) { self.units = units }

    /// The sum, or nil past ``limit``.
    package func adding(_ other: Shares) -> Shares? {
        Shares(checkingUnits: Int128(units) + Int128(other.units))
    }
}
