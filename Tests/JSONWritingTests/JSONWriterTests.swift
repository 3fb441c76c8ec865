import Foundation
import JSONWriting
import Testing

private func text(of value: some Encodable) throws -> String {
    String(decoding: try JSONWriter.bytes(of: value), as: UTF8.self)
}

/// Has every shape that Swift's own `Codable` conformances make.
private indirect enum Tree: Codable, Equatable {
    case bare
    case leaf(flag: Bool, count: Int?, small: UInt8, number: Double, text: String)
    case list([Tree?])
    case table([String: [Tree]])

    static func random(depth: Int) -> Tree {
        func children() -> [Tree] {
            (0..<Int.random(in: 0...3)).map { _ in random(depth: depth - 1) }
        }
        func text() -> String {
            let scalars = (0..<Int.random(in: 0...20)).compactMap { _ in
                Unicode.Scalar(UInt32.random(in: Bool.random() ? 0...0x7F : 0x1F300...0x1F5FF))
            }
            return String(String.UnicodeScalarView(scalars))
        }
        switch Int.random(in: 0...(depth > 0 ? 5 : 1)) {
        case 0: return .bare
        case 1:
            return .leaf(
                flag: .random(), count: Bool.random() ? nil : .random(in: .min ... .max),
                small: .random(in: 0...255),
                number: .random(in: -1...1) * pow(10, Double(Int.random(in: -30...30))),
                text: text())
        case 2, 3: return .list(children().map { Bool.random() ? $0 : nil })
        default: return .table([text(): children()].merging(["": children()]) { $1 })
        }
    }
}

struct JSONWriterTests {
    @Test func foundationReadsBackWhatIsWritten() throws {
        for _ in 0..<500 {
            let tree = Tree.random(depth: 4)
            let json = try text(of: tree)
            #expect(try JSONDecoder().decode(Tree.self, from: Data(json.utf8)) == tree, "\(json)")
        }
    }

    @Test func keysKeepTheirOrderAndTextIsEscaped() throws {
        let leaf = Tree.leaf(flag: true, count: nil, small: 7, number: 2, text: "a/\"\\\n\t\u{1F}é")
        #expect(
            try text(of: [leaf, .bare, nil])
                == #"[{"leaf":{"flag":true,"small":7,"number":2,"text":"a/\"\\\n\u0009\u001fé"}},"#
                + #"{"bare":{}},null]"#)
    }

    @Test func aValueCanAddToTheFieldsOfAnother() throws {
        struct Extended: Encodable {
            enum Key: CodingKey { case more }

            func encode(to encoder: any Encoder) throws {
                try ["list": [[1], []]].encode(to: encoder)
                var fields = encoder.container(keyedBy: Key.self)
                try fields.encode(0.25, forKey: .more)
            }
        }
        #expect(try text(of: Extended()) == #"{"list":[[1],[]],"more":0.25}"#)
    }

    @Test func aValueThatWritesNothingIsAnEmptyObject() throws {
        struct Silent: Encodable {
            func encode(to encoder: any Encoder) {}
        }
        #expect(try text(of: [Silent(), Silent()]) == "[{},{}]")
    }

    @Test(arguments: [Double.nan, .infinity])
    func aNumberThatJSONLacksIsRefused(number: Double) {
        #expect(throws: EncodingError.self) { try text(of: [number]) }
    }
}
