import Foundation

/// The text of a file as UTF-8, whichever encoding it was saved in.
struct FileText {
    let bytes: [UInt8]

    /// - Throws: If the file is too large, empty, or not text.
    init(_ data: Data) throws(ImportError) {
        guard data.count <= ImportLimits.maximumBytes else { throw .tooLarge }
        let raw = [UInt8](data)
        if let format = Self.otherFormats.first(where: { raw.starts(with: $0.signature) }) {
            throw ImportError(format.advice)
        }
        bytes = Self.utf8(from: raw)
        let start = String(decoding: bytes.drop { $0 <= .space }.prefix(9), as: UTF8.self)
        guard !start.isEmpty else {
            throw ImportError("The file is empty. Download or save it again.")
        }
        guard
            !["<!doctype", "<html", "<?xml", "<table"].contains(where: start.lowercased().hasPrefix)
        else {
            throw ImportError("This is a web page or XML, not a table. Download or save it as CSV.")
        }
        let sample = bytes.prefix(1024)
        guard sample.count(where: { $0 < .tab }) <= sample.count / 50 + 4 else {
            throw ImportError("This is not a text file. Save it as CSV.")
        }
    }

    /// Whether the text opens as a JSON object or array does.
    var isJSON: Bool {
        let start = Array(bytes.lazy.filter { $0 > .space }.prefix(2))
        return start.first == .openingBrace
            || ["[{", "[]"].contains { $0.utf8.elementsEqual(start) }
    }

    private static let otherFormats: [(signature: [UInt8], advice: String)] = [
        (
            [0x50, 0x4B, 0x03, 0x04],
            "This is an Excel workbook (.xlsx) or another zipped file. "
                + "Open it and save it as CSV."
        ),
        (
            [0xD0, 0xCF, 0x11, 0xE0],
            "This is an Excel workbook (.xls). Open it and save it as CSV."
        ),
        ([0x1F, 0x8B], "This file is compressed. Unpack it and use the CSV file inside."),
        (Array("%PDF-".utf8), "This is a PDF. Download the same table as CSV."),
        (Array("{\\rtf".utf8), "This is rich text (.rtf). Save it as plain text or as CSV."),
    ]

    // MARK: Encodings

    private static func utf8(from raw: [UInt8]) -> [UInt8] {
        if raw.starts(with: [0xEF, 0xBB, 0xBF]) { return utf8OrWindows(Array(raw[3...])) }
        if raw.starts(with: [0xFF, 0xFE]) { return utf16(raw[2...], isBigEndian: false) }
        if raw.starts(with: [0xFE, 0xFF]) { return utf16(raw[2...], isBigEndian: true) }
        // With no mark, UTF-16 shows in the zero halves of its Latin letters.
        let sample = raw.indices.prefix(256)
        let zeros = sample.filter { raw[$0] == 0 }
        guard zeros.count > sample.count / 4 else { return utf8OrWindows(raw) }
        return utf16(raw[...], isBigEndian: zeros.count { $0.isMultiple(of: 2) } > zeros.count / 2)
    }

    private static func utf16(_ raw: ArraySlice<UInt8>, isBigEndian: Bool) -> [UInt8] {
        let units = stride(from: raw.startIndex, to: raw.endIndex - 1, by: 2).map { index in
            let unit = UInt16(raw[index]) << 8 | UInt16(raw[index + 1])
            return isBigEndian ? unit : unit.byteSwapped
        }
        return Array(String(decoding: units, as: UTF16.self).utf8)
    }

    private static func utf8OrWindows(_ raw: [UInt8]) -> [UInt8] {
        let isASCII = raw.reduce(0, |) < 0x80
        if isASCII || String(validating: raw, as: UTF8.self) != nil { return raw }
        let units = raw.map {
            (0x80...0x9F).contains($0) ? windows1252[Int($0) - 0x80] : UInt16($0)
        }
        return Array(String(decoding: units, as: UTF16.self).utf8)
    }

    /// The 32 characters from 0x80, where Windows-1252 differs from Latin-1.
    private static let windows1252 = Array("€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ".utf16)
}

extension UInt8 {
    static var tab: UInt8 { 0x09 }
    static var lineFeed: UInt8 { 0x0A }
    static var carriageReturn: UInt8 { 0x0D }
    static var space: UInt8 { 0x20 }
    static var quote: UInt8 { 0x22 }
    static var plus: UInt8 { 0x2B }
    static var comma: UInt8 { 0x2C }
    static var hyphen: UInt8 { 0x2D }
    static var point: UInt8 { 0x2E }
    static var colon: UInt8 { 0x3A }
    static var semicolon: UInt8 { 0x3B }
    static var equals: UInt8 { 0x3D }
    static var openingBracket: UInt8 { 0x5B }
    static var backslash: UInt8 { 0x5C }
    static var openingBrace: UInt8 { 0x7B }
    static var bar: UInt8 { 0x7C }

    var isDigit: Bool { self >= 0x30 && self <= 0x39 }
    var isLetter: Bool { self | 0x20 >= 0x61 && self | 0x20 <= 0x7A }
    var isLineEnd: Bool { self == 0x0A || self == 0x0D }
}
