import MarketData

/// A number as someone wrote it: `1,234.50`, `1.234,5`, `($5.00)`, `1.2M`, `1E-4`, `12 EUR`.
struct Numeral {
    enum DecimalMark { case point, comma }

    /// The decimal mark that the spelling implies, if it has a point or a comma at all.
    private(set) var mark: DecimalMark?
    /// Whether, as in `1,234`, ``mark`` could as well be separating thousands.
    private(set) var isAmbiguous = false
    private(set) var currency: CurrencyMark?
    private var significand: UInt64 = 0
    private var exponent = 0
    private var isNegative = false

    init?(_ cell: Cell) {
        guard cell.bytes.count <= 128 else { return nil }
        var numeral = cell.bytes.withUnsafeBufferPointer { Numeral(bytes: $0) }
        if numeral == nil, cell.bytes.contains(where: { $0 >= 0x80 }) {
            numeral = Array(cell.plainText.utf8).withUnsafeBufferPointer { Numeral(bytes: $0) }
        }
        guard let numeral else { return nil }
        self = numeral
    }

    var isBelowZero: Bool { isNegative && significand > 0 }

    /// The other reading of an ambiguous numeral.
    var asThousands: Numeral { shifted(by: 3) }

    /// This number times a power of ten.
    func shifted(by places: Int) -> Numeral {
        var shifted = self
        shifted.exponent += places
        return shifted
    }

    /// The nearest value, rounding half away from zero. Nil if it is too large.
    func rounded<Value: FixedDecimal>(to type: Value.Type = Value.self) -> Value? {
        units(decimals: Value.decimals).flatMap(Value.init(checkingUnits:))
    }

    /// The nearest whole number. Nil if it is too large.
    var whole: Int? { units(decimals: 0).flatMap(Int.init(exactly:)) }

    private func units(decimals: Int) -> Int128? {
        let shift = exponent + decimals
        if significand == 0 || shift < -19 { return 0 }
        guard shift < 19 else { return nil }
        let power = Self.powersOfTen[abs(shift)]
        let magnitude =
            shift >= 0
            ? Int128(significand) * Int128(power)
            : Int128(significand / power + (significand % power >= power / 2 ? 1 : 0))
        return isNegative ? -magnitude : magnitude
    }

    private static let powersOfTen = (0...19).map { UInt64(Int128.powerOfTen($0)) }
}

// MARK: Reading

extension Numeral {
    private typealias Bytes = UnsafeBufferPointer<UInt8>

    private init?(bytes: Bytes) {
        var (start, end) = (0, bytes.count)
        while start < end, !bytes[start].isDigit { start += 1 }
        guard start < end else { return nil }
        while !bytes[end - 1].isDigit { end -= 1 }
        if start > 0, bytes[start - 1] == .point || bytes[start - 1] == .comma { start -= 1 }
        guard readDigits(bytes, from: start, to: end) else { return nil }
        guard start > 0 || end < bytes.count else { return }
        let before = String(decoding: bytes[..<start], as: UTF8.self)
        let after = String(decoding: bytes[end...], as: UTF8.self)
        guard readAffixes(before: before, after: after) else { return nil }
    }

    /// Reads groups of digits, the marks between them and any exponent.
    private mutating func readDigits(_ bytes: Bytes, from start: Int, to end: Int) -> Bool {
        var (firstMark, lastMark, marks) = (0 as UInt8, 0 as UInt8, 0)
        var (leadingDigits, digits) = (0, 0)
        var index = start
        while index < end {
            let byte = bytes[index]
            index += 1
            if byte.isDigit {
                digits += 1
                if significand < 1_000_000_000_000_000_000 {
                    significand = significand * 10 + UInt64(byte - 0x30)
                } else {
                    exponent += 1
                }
            } else if byte | 0x20 == UInt8(ascii: "e") {
                guard let power = Int8(String(decoding: bytes[index..<end], as: UTF8.self)) else {
                    return false
                }
                exponent += Int(power)
                break
            } else {
                guard
                    byte == .point || byte == .comma || byte == .space || byte == UInt8(ascii: "'")
                else { return false }
                if marks == 0 {
                    (firstMark, leadingDigits) = (byte, digits)
                } else if lastMark != firstMark || !(digits == 3 || digits == 2 && byte == lastMark)
                {
                    // Only the last mark may differ. Groups of two are India's: 12,34,567.
                    return false
                }
                (lastMark, marks, digits) = (byte, marks + 1, 0)
            }
        }
        guard marks > 0 else { return true }
        let opensLikeThousands = leadingDigits > 0 && leadingDigits <= 3 && bytes[start] != 0x30
        let last: DecimalMark? = lastMark == .point ? .point : lastMark == .comma ? .comma : nil
        if last != nil, marks == 1 || lastMark != firstMark {
            mark = last
            exponent -= digits
            isAmbiguous = marks == 1 && digits == 3 && opensLikeThousands && index == end
            return marks == 1 || opensLikeThousands
        }
        mark = last.map { $0 == .point ? .comma : .point }
        return digits == 3 && opensLikeThousands && lastMark == firstMark
    }

    /// Reads the sign, the currency, and a word such as `M` or `shares`.
    private mutating func readAffixes(before: String, after: String) -> Bool {
        let signs = (before + after).filter { "+-()".contains($0) }
        guard ["", "+", "-", "()"].contains(signs) else { return false }
        isNegative = signs == "-" || signs == "()"
        func words(_ text: String) -> [String] {
            text.split { "+-() ".contains($0) }.map(String.init)
        }
        var (leading, trailing) = (words(before), words(after))
        if let power = trailing.first.flatMap({ Self.suffixes[$0.lowercased()] }) {
            exponent += power
            trailing.removeFirst()
        }
        leading += trailing
        for word in leading {
            guard let sign = CurrencyMark(word) else { return false }
            if currency?.denomination == nil { currency = sign }
        }
        return true
    }

    private static let suffixes = [
        "k": 3, "m": 6, "mn": 6, "b": 9, "bn": 9, ".": 0, "share": 0, "shares": 0, "sh": 0,
        "shs": 0, "unit": 0, "units": 0, "pcs": 0,
    ]
}
