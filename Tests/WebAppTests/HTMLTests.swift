import Testing

@testable import WebApp

struct HTMLTests {
    @Test func textAndAttributesAreEscaped() {
        let text = "<a href=\"x\">'&'"
        let escaped = "&lt;a href=&quot;x&quot;&gt;&#39;&amp;&#39;"
        #expect(P(class: text) { text }.source == "<p class=\"\(escaped)\">\(escaped)</p>")
    }

    @Test func aCombiningMarkHidesNothing() {
        #expect("\"\u{301}>\u{338}".escapedForHTML == "&quot;\u{301}&gt;\u{338}")
    }

    @Test func absentAttributesAreLeftOut() {
        #expect(
            Input(.value(nil), .flag("disabled", false), .flag("checked")).source
                == "<input checked=\"\">")
    }

    private func list(_ rows: KeyValuePairs<String, String>) -> HTML {
        Ul(.live("list")) { for (id, text) in rows { Li(.live(id)) { text } } }
    }

    @Test func onlyTheSmallestLiveElementThatChangedIsSent() {
        let shown = list(["a": "1", "b": "2"])
        #expect(shown.changes(since: shown).isEmpty)
        #expect(
            list(["a": "1", "b": "3"]).changes(since: shown).map(\.source) == [
                "<li id=\"b\">3</li>"
            ])
    }

    @Test func aListWhoseRowsMovedIsSentWhole() {
        let moved = list(["b": "2", "a": "1"])
        #expect(moved.changes(since: list(["a": "1", "b": "2"])).map(\.source) == [moved.source])
    }
}
