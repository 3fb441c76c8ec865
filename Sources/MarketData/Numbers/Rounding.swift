/// What happens to the remainder of an exact division.
@usableFromInline
package enum Rounding: Sendable {
    /// Half away from zero.
    case nearest
    case towardZero
    case awayFromZero
}

extension Int128 {
    @inlinable package static func powerOfTen(_ exponent: Int) -> Int128 {
        (0..<exponent).reduce(1) { power, _ in power * 10 }
    }

    @inlinable @inline(__always)
    package func divided(by divisor: Int128, _ rule: Rounding) -> Int128 {
        precondition(divisor > 0)
        // Dividing 128 bits is slow, so it is done only when it must be, and only once.
        let quotient =
            if let small = Int64(exactly: self), let divisor = Int64(exactly: divisor) {
                Int128(small / divisor)
            } else {
                self / divisor
            }
        let remainder = self &- quotient &* divisor
        let movesOut =
            switch rule {
            case .nearest: remainder.magnitude * 2 >= divisor.magnitude
            case .towardZero: false
            case .awayFromZero: remainder != 0
            }
        return movesOut ? quotient + signum() : quotient
    }

    /// `self × part ÷ whole` to the nearest unit, with no overflow while `part ≤ whole`.
    func share(_ part: Int64, of whole: Int64) -> Int128 {
        let (quotient, remainder) = quotientAndRemainder(dividingBy: Int128(whole))
        return quotient * Int128(part)
            + (remainder * Int128(part)).divided(by: Int128(whole), .nearest)
    }
}
