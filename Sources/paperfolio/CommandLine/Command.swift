/// One thing that the program can be asked to do.
protocol Command: Sendable {
    /// One word, or several separated by spaces.
    var name: String { get }
    /// What the help calls each of the arguments that must follow the name.
    var operands: [String] { get }
    var options: [Option] { get }
    var summary: String { get }

    /// - Throws: `UsageError` for a wrong call; any other error is printed as a failure.
    func run(_ call: Call) async throws
}

extension Command {
    var operands: [String] { [] }
    var options: [Option] { [] }

    var synopsis: String { ([name] + operands).joined(separator: " ") }

    var help: String {
        let usage = "Usage: paperfolio \(synopsis)\(options.isEmpty ? "" : " [options]")"
        guard !options.isEmpty else { return "\(usage)\n\n\(summary)" }
        let rows = options.map { ("\($0.flag) \($0.placeholder ?? "")", $0.help) }
        return """
            \(usage)

            \(summary)

            Options:
            \(columns(rows))

            Each option can also be set by a variable, as \(options[0].flag) by \(options[0].variable).
            """
    }
}

/// The program was called wrongly. It exits with status 2.
struct UsageError: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) { self.description = description }
}

/// A command could not do its work. The program exits with status 1.
struct Failure: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) { self.description = description }
}

/// Indented lines of two aligned columns.
func columns(_ rows: [(String, String)]) -> String {
    let width = rows.map(\.0.count).max() ?? 0
    return rows.map { "  \($0)\(String(repeating: " ", count: width - $0.count))  \($1)" }
        .joined(separator: "\n")
}
