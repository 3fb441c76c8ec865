import Foundation

/// The start of a file, which may be an endless pipe.
func contents(of path: String, upTo count: Int) throws -> Data {
    var failure: Failure { Failure("\(path): \(String(cString: strerror(errno))).") }
    guard let stream = fopen(path, "rb") else { throw failure }
    defer { fclose(stream) }
    let bytes = try [UInt8](unsafeUninitializedCapacity: count) { buffer, filled in
        guard let start = buffer.baseAddress else { return }
        filled = fread(start, 1, count, stream)
        if ferror(stream) != 0 { throw failure }
    }
    return Data(bytes)
}
