import Foundation
import TestSupport

/// A reader of outside data, with whatever then uses its results.
protocol FuzzTarget: Sendable {
    /// Good inputs to start from.
    func seeds() throws -> [Data]

    /// Refusing `input` is fine. A trap, a hang or a failed `precondition` is a finding.
    func run(_ input: Data)
}

extension Data {
    var text: String { String(decoding: self, as: UTF8.self) }

    /// The first line, which tells a target what the rest is.
    var headed: (heading: String, rest: Data) {
        let line = prefix { $0 != UInt8(ascii: "\n") }
        return (line.text, Data(dropFirst(line.count + 1)))
    }
}

extension [String] {
    var data: [Data] { map { Data($0.utf8) } }
}

extension ReferenceData {
    /// The files of a folder, if it is there.
    static func files(in folder: String) throws -> [Data] {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: url(folder).path)) ?? []
        return try names.sorted().filter { $0 != "README.md" }.map { try data("\(folder)/\($0)") }
    }
}

/// Blocks libFuzzer's thread until `body` is done.
func wait(for body: @escaping @Sendable () async throws -> Void) {
    let done = DispatchSemaphore(value: 0)
    Task {
        do { try await body() } catch { preconditionFailure("\(error)") }
        done.signal()
    }
    done.wait()
}
