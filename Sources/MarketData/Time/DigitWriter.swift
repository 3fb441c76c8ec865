/// Writes the fixed-width fields of an RFC 3339 date or time.
struct DigitWriter {
    private let buffer: UnsafeMutableBufferPointer<UInt8>
    private var count = 0

    /// - Parameter capacity: The most bytes that `write` may write.
    static func text(capacity: Int, _ write: (inout DigitWriter) -> Void) -> String {
        String(unsafeUninitializedCapacity: capacity) { buffer in
            var writer = DigitWriter(buffer: buffer)
            write(&writer)
            return writer.count
        }
    }

    mutating func append(_ mark: Unicode.Scalar) { append(byte: UInt8(ascii: mark)) }

    /// Writes the last `digits` digits of a number, without its sign.
    mutating func append(_ number: Int, digits: Int) {
        if digits > 1 { append(number / 10, digits: digits - 1) }
        append(byte: UInt8(ascii: "0") + UInt8(number.magnitude % 10))
    }

    mutating func append(_ day: Day) {
        let (year, month, day) = day.components
        append(year, digits: 4)
        append("-")
        append(month, digits: 2)
        append("-")
        append(day, digits: 2)
    }

    private mutating func append(byte: UInt8) {
        precondition(count < buffer.count)
        buffer[count] = byte
        count += 1
    }
}
