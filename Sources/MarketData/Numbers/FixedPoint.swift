/// An exact decimal number, kept as a whole count of its smallest unit.
///
/// In JSON it is written as a decimal string, and read from a string or a number.
package protocol FixedPoint: Hashable, Comparable, AdditiveArithmetic, Codable, Sendable,
    CustomStringConvertible
{
    associatedtype Units: FixedWidthInteger & SignedInteger & Sendable

    /// How many decimals the smallest unit has.
    static var decimals: Int { get }
    /// How many decimals ``description`` keeps even when they are zero.
    static var writtenDecimals: Int { get }
    /// The largest magnitude, in units, that may come from outside. It leaves room enough that
    /// sums and products of such values cannot overflow.
    static var limit: Units { get }

    var units: Units { get }
    init(units: Units)
}

/// Why a text is not a number that the books can hold.
package enum DecimalError: Error, Hashable, Sendable {
    case notANumber
    case tooManyDecimals(allowed: Int)
    case tooLarge
}

extension FixedPoint {
    package static var zero: Self { Self(units: 0) }

    /// The number of units in 1.
    package static var scale: Int128 { .powerOfTen(decimals) }

    /// A whole number known to be small, such as a constant.
    package init(whole: Int) {
        self.init(units: Units(Int128(whole) * Self.scale))
    }

    /// Nil past ``limit``.
    package init?(checkingUnits units: Int128) {
        guard units.magnitude <= Self.limit.magnitude else { return nil }
        self.init(units: Units(units))
    }

    /// Reads plain decimal notation (`-12.50`, `.5`) and refuses whatever would be rounded.
    package init(exactly text: some StringProtocol) throws(DecimalError) {
        let digits = try DecimalDigits(text.utf8, decimals: Self.decimals)
        guard digits.isExact else { throw .tooManyDecimals(allowed: Self.decimals) }
        guard let value = Self(checkingUnits: digits.rounded) else { throw .tooLarge }
        self = value
    }

    /// Reads plain decimal notation, rounding surplus decimals half away from zero.
    package init?(rounding text: some StringProtocol) {
        guard let digits = try? DecimalDigits(text.utf8, decimals: Self.decimals) else {
            return nil
        }
        self.init(checkingUnits: digits.rounded)
    }

    /// The nearest value, for numbers that arrive as floating point. Nil unless finite and in range.
    package init?(approximating value: Double) {
        let scaled = (value * Double(Int64(Self.scale))).rounded()
        guard let units = Int64(exactly: scaled) else { return nil }
        self.init(checkingUnits: Int128(units))
    }

    /// For charts, indicators and ratios; never for the books.
    package var approximation: Double {
        (Int64(exactly: units).map(Double.init) ?? Double(units)) / Double(Int64(Self.scale))
    }

    package var isPositive: Bool { units > 0 }
    package var magnitude: Self { units < 0 ? -self : self }

    package static func < (lhs: Self, rhs: Self) -> Bool { lhs.units < rhs.units }
    package static func + (lhs: Self, rhs: Self) -> Self { Self(units: lhs.units + rhs.units) }
    package static func - (lhs: Self, rhs: Self) -> Self { Self(units: lhs.units - rhs.units) }
    package static prefix func - (value: Self) -> Self { Self(units: 0 - value.units) }

    /// The same value with fewer decimals.
    package func rounded(toDecimals kept: Int, _ rule: Rounding = .nearest) -> Self {
        let step = Int128.powerOfTen(max(0, Self.decimals - kept))
        return Self(units: Units(Int128(units).divided(by: step, rule) * step))
    }

    /// Plain decimal notation with no trailing zeros past ``writtenDecimals``.
    package var description: String { written(decimals: Self.writtenDecimals...Self.decimals) }

    /// Plain decimal notation, rounded to the most decimals given and padded to the fewest.
    package func written(decimals range: ClosedRange<Int>) -> String {
        let units = rounded(toDecimals: range.upperBound).units
        let small = UInt64(exactly: units.magnitude)
        var digits = Array((small.map { String($0) } ?? String(units.magnitude)).utf8)
        let zero = UInt8(ascii: "0")
        let padding = max(0, Self.decimals + 1 - digits.count)
        digits.insert(contentsOf: repeatElement(zero, count: padding), at: 0)
        let point = digits.count - Self.decimals
        while digits.count > point + range.lowerBound, digits.last == zero { digits.removeLast() }
        while digits.count < point + range.lowerBound { digits.append(zero) }
        if digits.count > point { digits.insert(UInt8(ascii: "."), at: point) }
        if units < 0 { digits.insert(UInt8(ascii: "-"), at: 0) }
        return String(decoding: digits, as: UTF8.self)
    }
}

extension DecimalError: CustomStringConvertible {
    /// Completes a sentence that starts with the value's name.
    package var description: String {
        switch self {
        case .notANumber: "is not a plain decimal number"
        case .tooManyDecimals(let allowed): "has more than \(allowed) decimals"
        case .tooLarge: "is too large"
        }
    }
}

/// Decimal text scaled to whole units, with what was cut off to get there.
struct DecimalDigits {
    private(set) var rounded: Int128 = 0
    private(set) var isExact = true

    init(_ bytes: some Collection<UInt8>, decimals: Int) throws(DecimalError) {
        let isNegative = bytes.first == UInt8(ascii: "-")
        let isSigned = isNegative || bytes.first == UInt8(ascii: "+")
        var fractionDigits: Int?
        var (sawDigit, roundsUp) = (false, false)
        for byte in bytes.dropFirst(isSigned ? 1 : 0) {
            if byte == UInt8(ascii: "."), fractionDigits == nil {
                fractionDigits = 0
                continue
            }
            let digit = byte &- UInt8(ascii: "0")
            guard digit < 10 else { throw .notANumber }
            sawDigit = true
            fractionDigits = fractionDigits.map { $0 + 1 }
            if let place = fractionDigits, place > decimals {
                if place == decimals + 1 { roundsUp = digit >= 5 }
                if digit != 0 { isExact = false }
                continue
            }
            guard rounded < 1 << 100 else { throw .tooLarge }
            rounded = rounded &* 10 &+ Int128(digit)
        }
        guard sawDigit else { throw .notANumber }
        rounded *= .powerOfTen(max(0, decimals - (fractionDigits ?? 0)))
        if roundsUp { rounded += 1 }
        if isNegative { rounded.negate() }
    }
}
