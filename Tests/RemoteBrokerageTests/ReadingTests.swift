import Foundation
import Testing

@testable import RemoteBrokerage

struct ReadingTests {
    @Test(arguments: [
        (" 192.168.1.20:8080\n", "http://192.168.1.20:8080"),
        ("Laptop.local:8080", "http://laptop.local:8080"),
        ("localhost", "http://localhost"),
        ("[fd00::1]:8080", "http://[fd00::1]:8080"),
        ("stocks.example.com", "https://stocks.example.com"),
        ("10.example.com", "https://10.example.com"),
        ("203.0.113.9", "https://203.0.113.9"),
        ("HTTP://stocks.example.com/stocks/AAPL?tab=news", "http://stocks.example.com"),
    ])
    func addressesAreReadAsTyped(typed: String, address: String) throws {
        #expect(try ServerAddress(typed).description == address)
    }

    @Test(arguments: [
        "", "  ", "my server", "ftp://a.local", "a.local:99999", "me:pw@a.local", "http://",
    ])
    func whatIsNoAddressIsRefused(typed: String) {
        #expect(throws: (any Error).self) { try ServerAddress(typed) }
    }

    @Test func eventsAreFoundWhereverTheBytesAreCut() {
        let bytes = Data(
            "retry: 1\n\n:\n\nevent: a\r\ndata: é\r\ndata:2\r\n\r\ndata\n\nevent: b".utf8)
        for cut in 0...bytes.count {
            var parser = EventParser()
            let events = parser.events(in: bytes[..<cut]) + parser.events(in: bytes[cut...])
            #expect(events == [.init(name: "a", data: Data("é\n2".utf8)), .init()])
        }
    }
}
