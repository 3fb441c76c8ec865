import CQREncode

/// A QR code drawn with text, for a phone's camera to read off a terminal.
struct QRCode: CustomStringConvertible {
    /// The light border that scanners need, in modules.
    private static let margin = 4
    /// Black on white whatever the terminal's theme, since some scanners cannot read the reverse.
    private static let (ink, reset) = ("\u{1B}[38;5;16;48;5;231m", "\u{1B}[0m")

    private let width: Int
    /// Row by row; true is dark.
    private let modules: [Bool]

    /// Nil if `text` is empty or too long.
    init?(_ text: String) {
        guard let code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L) else { return nil }
        defer { QRcode_free(code) }
        width = Int(code.pointee.width)
        modules = UnsafeBufferPointer(start: code.pointee.data, count: width * width)
            .map { $0 & 1 == 1 }
    }

    /// Each character is two modules, one above the other, which makes them square.
    var description: String {
        let span = -Self.margin..<width + Self.margin
        return stride(from: span.lowerBound, to: span.upperBound, by: 2).map { row in
            let blocks = span.map { column in
                switch (isDark(row, column), isDark(row + 1, column)) {
                case (true, true): "█"
                case (true, false): "▀"
                case (false, true): "▄"
                case (false, false): " "
                }
            }
            return Self.ink + blocks.joined() + Self.reset
        }
        .joined(separator: "\n")
    }

    private func isDark(_ row: Int, _ column: Int) -> Bool {
        (0..<width).contains(row) && (0..<width).contains(column) && modules[row * width + column]
    }
}
