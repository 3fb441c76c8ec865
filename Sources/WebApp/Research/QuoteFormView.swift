import Brokerage
import Presentation

/// Opens a stock by its symbol or its name.
struct QuoteFormView: Markup {
    static let path = "/search/quote"
    static let field = "stock"

    let account: Account

    var body: HTML {
        Group(QuoteForm.title) {
            Form(
                class: "card stack", .action(Self.path), .behavior("research/quote-form"),
                .data("blank", QuoteForm.blankMessage), .data("failure", QuoteForm.failureTitle)
            ) {
                Hidden(Visit.accountField, "\(account.id)")
                SuggestingField(
                    label: QuoteForm.prompt, name: Self.field,
                    source: account.url(SuggestingField.path, ["fill": "1"]))
                P(class: "form-complaint", .role("alert"))
                Div(class: "form-buttons") {
                    Button(class: "button primary") { QuoteForm.submitTitle }
                    Button(class: "button", .type("reset")) { QuoteForm.clearTitle }
                }
                Div(class: "form-wait") { Spinner() }
            }
        }
    }
}
