import Foundation

extension String {
    /// Without spaces or line ends at either end.
    package var trimmed: String {
        // Foundation copies the text through UTF-16 even when there is nothing to trim.
        let visible: ClosedRange<UInt8> = 0x21...0x7E
        if visible.contains(utf8.first ?? 0), visible.contains(utf8.last ?? 0) { return self }
        return trimmingCharacters(in: .whitespacesAndNewlines)
    }
}
