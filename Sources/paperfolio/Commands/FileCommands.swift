import Foundation
import Imports

struct Prices: Command {
    let name = "prices"
    let operands = ["FILE"]
    let summary = "Prints a price file as it was understood, as CSV."

    func run(_ call: Call) throws {
        let file = try read(call.operands[0], as: PriceFile.init)
        Console.print(file.csv)
        file.notes.forEach(Console.warn)
    }
}

struct Holdings: Command {
    let name = "holdings"
    let operands = ["FILE"]
    let summary = "Prints a holdings file as it was understood, as CSV."

    func run(_ call: Call) throws {
        let file = try read(call.operands[0], as: HoldingsFile.init)
        Console.print(file.csv)
        for row in file.skipped { Console.warn("Row \(row.row) was left out: \(row.reason)") }
        file.notes.forEach(Console.warn)
    }
}

/// Reads no more than it takes to see that a file is too large, since it may be an endless pipe.
private func read<File>(_ path: String, as parse: (Data) throws(ImportError) -> File) throws -> File
{
    guard let stream = fopen(path, "rb") else { throw Failure(systemErrorAt: path) }
    defer { fclose(stream) }
    let data = try [UInt8](unsafeUninitializedCapacity: ImportLimits.maximumBytes + 1) {
        guard let start = $0.baseAddress else { return }
        $1 = fread(start, 1, ImportLimits.maximumBytes + 1, stream)
        if ferror(stream) != 0 { throw Failure(systemErrorAt: path) }
    }
    do {
        return try parse(Data(data))
    } catch {
        throw Failure("\(path): \(error)")
    }
}

extension Failure {
    /// The failure of the last system call, which was about the file at `path`.
    init(systemErrorAt path: String) { self.init("\(path): \(String(cString: strerror(errno))).") }
}
