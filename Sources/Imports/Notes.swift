/// What a reader assumed or left out, kept short enough for a person to read.
struct Notes {
    private static let mostOfEachKind = 20

    private var aboutFile: [String] = []
    private var aboutLines: [(line: Int, text: String)] = []
    private var unlisted = 0

    mutating func add(_ text: String?) {
        guard let text, !aboutFile.contains(text) else { return }
        if aboutFile.count < Self.mostOfEachKind { aboutFile.append(text) } else { unlisted += 1 }
    }

    mutating func add(_ text: @autoclosure () -> String, line: Int) {
        guard aboutLines.count < Self.mostOfEachKind else {
            unlisted += 1
            return
        }
        aboutLines.append((line, text()))
    }

    var all: [String] {
        aboutFile + aboutLines.sorted { $0.line < $1.line }.map { "Line \($0.line): \($0.text)" }
            + (unlisted > 0 ? ["There are \(unlisted) more notes like these."] : [])
    }
}
