import Foundation

extension Data {
    /// A script or a stylesheet without its indentation, its blank lines, and the comments that
    /// have lines to themselves. It knows nothing of strings, so none may span lines.
    var trimmedSource: Data {
        var isInComment = false
        let lines = [UInt8](self).split(separator: UInt8(ascii: "\n")).compactMap { indented in
            let line = indented.drop { $0 == UInt8(ascii: " ") }
            guard isInComment || line.starts(with: "/*".utf8) else {
                return line.starts(with: "//".utf8) ? nil : line
            }
            let end = line.firstRange(of: "*/".utf8)?.upperBound
            isInComment = end == nil
            return end.map { line[$0...] }
        }
        return Data(lines.filter { !$0.isEmpty }.joined(separator: "\n".utf8))
    }
}
