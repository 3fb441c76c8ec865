import CFuzzer
import TestSupport

private let numbers = [
    "0", "-1", "-0", "0.000001", "0.0000004", "0.5", "1e-320", "1e308", "nan", "inf", "999999",
    "1000000000", "1000000000000", "999999999999.999999", "253402199999", "9223372036854775807",
    "-9223372036854775808", "12379400392853802748991242.24",
    "170141183460469231731687303715884105727",
]

private let dates = [
    "0001-01-01", "0000-12-31", "1969-12-31", "2020-02-29", "2021-03-14", "9999-12-31",
]

/// Half the time, puts an extreme in place of one number or date. Changes to single bytes mostly
/// break the syntax, and so would seldom get as far as the arithmetic behind a parser.
@_cdecl("LLVMFuzzerCustomMutator")
public func mutate(
    _ bytes: UnsafeMutablePointer<UInt8>, _ count: Int, _ capacity: Int, _ seed: UInt32
) -> Int {
    var dice = SeededGenerator(seed: Int(seed))
    var input = Array(UnsafeBufferPointer(start: bytes, count: count))
    let isNumeric = { (byte: UInt8) in byte &- 0x30 < 10 || byte == 0x2D || byte == 0x2E }
    let runs = input.split { !isNumeric($0) }
    guard Bool.random(using: &dice), let run = runs.randomElement(using: &dice),
        let extreme = (run.dropFirst().contains(0x2D) ? dates : numbers).randomElement(
            using: &dice),
        count - run.count + extreme.utf8.count <= capacity
    else { return LLVMFuzzerMutate(bytes, count, capacity) }
    input.replaceSubrange(run.indices, with: extreme.utf8)
    bytes.update(from: input, count: input.count)
    return input.count
}
