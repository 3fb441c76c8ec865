import Foundation
import HTTPServing
import Testing

struct MessageTests {
    @Test(arguments: [
        ("q=two+words", "two words"), ("q=a%26b%3D", "a&b="), ("q=caf%C3%A9", "café"),
        ("q=100%", "100%"), ("q=%zz%4", "%zz%4"), ("q=%FF", "\u{FFFD}"), ("q", ""),
        ("&&x=1&q=a=b&q=c", "a=b"),
    ])
    func readsQueriesAndForms(encoded: String, value: String) {
        #expect(Request(.get, "/?\(encoded)").query["q"] == value)
        #expect(Request(.post, "/", body: Data(encoded.utf8)).form["q"] == value)
    }

    @Test func encodedParametersReadBack() {
        let sent: Parameters = ["a b": "1+1=2 & é%"]
        #expect(Request(.get, "/?\(sent.urlEncoded)").query["a b"] == "1+1=2 & é%")
    }

    @Test func aCookieReadsBackWhateverItHolds() throws {
        var response = Response()
        response.setCookie("note", to: "a; Path=/x\r\n", lifetime: .seconds(60), isSecure: true)
        let header = try #require(response.headers["Set-Cookie"])
        #expect(header.hasSuffix("; Path=/; HttpOnly; SameSite=Lax; Max-Age=60; Secure"))
        let request = Request(.get, "/", headers: ["cookie": "x=1; \(header.prefix { $0 != ";" })"])
        #expect(request.cookies["note"] == "a; Path=/x\r\n")
    }

    @Test func aHeaderCannotBeSplit() {
        let response = Response.redirect(to: "/a\r\nSet-Cookie: b\0")
        #expect(response.headers["Location"] == "/a  Set-Cookie: b ")
    }

    @Test func anEventCannotForgeAnother() {
        let event = ServerSentEvent(name: "note", data: Data("a\r\n\nevent: b".utf8))
        let text = String(decoding: event.bytes, as: UTF8.self)
        #expect(text == "event: note\ndata: a\ndata: \ndata: event: b\n\n")
    }

    @Test func aStreamCanBeReadWithoutASocket() async throws {
        let stream = BodyStream { writer in
            try writer.write("a")
            try writer.write("b")
        }
        #expect(try await stream.chunks().reduce(Data(), +) == Data("ab".utf8))
    }
}
