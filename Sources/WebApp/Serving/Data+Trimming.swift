import Foundation

extension Data {
    /// A script or a stylesheet without its indentation, its blank lines, and the comments that
    /// have lines to themselves. It knows nothing of strings, so none may span lines.
    var trimmedSource: Data {
        var isInComment = false
        var kept: [UInt8] = []
        for indented in [UInt8](self).split(separator: UInt8(ascii: "\n")) {
            var line = indented.drop { $0 == UInt8(ascii: " ") }
            if isInComment || line.starts(with: "/*".utf8) {
                let close = line.indices.dropLast().first {
                    line[$0] == UInt8(ascii: "*") && line[$0 + 1] == UInt8(ascii: "/")
                }
                isInComment = close == nil
                line = close.map { line[($0 + 2)...] } ?? []
            } else if line.starts(with: "//".utf8) {
                continue
            }
            if !line.isEmpty, !kept.isEmpty { kept.append(UInt8(ascii: "\n")) }
            kept += line
        }
        return Data(kept)
    }
}
