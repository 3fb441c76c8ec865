import Brokerage
import HTTPServing
import Presentation

extension Pages {
    var replayRoutes: [Route] {
        [
            action("/replay/step") { visit in
                let step: ReplayControls.Step = try visit.form.choice("by") ?? .day
                let moved = try await visit.broker.replay(step.move, in: visit.account)
                // An open page hears of its orders from its stream.
                return .stay(
                    toast: visit.request.isFromScript ? moved.summaryOfHoldings : moved.summary,
                    patches: [ReplayBar(account: moved.account).body])
            },
            sheet("/replay/jump") { jumpSheet(for: $0) },
            action("/replay/jump") { visit in
                var field = try visit.jump
                field.text = visit.form["to"] ?? ""
                let moved = try await visit.broker.replay(.to(field.day()), in: visit.account)
                // Without scripts the sheet is a page of its own, with none under it to return to.
                let back =
                    visit.request.isFromScript ? visit.request.referringPage : AppTab.stocks.path
                return .go(to: back, toast: moved.summary)
            },
        ]
    }

    private func jumpSheet(for visit: Visit) -> Sheet {
        let field = ReplayControls(visit.account)?.jump
        return Sheet(
            ReplayControls.jumpTitle, closesTo: visit.request.referringPage, class: "brief"
        ) {
            if let field {
                WaitingForm(to: visit.account.url("/replay/jump")) {
                    Group(footnote: "\(field.hint). \(ReplayControls.jumpFootnote)") {
                        Div(class: "list") { DateField(name: "to", field: field) }
                    }
                    Button(class: "button primary") { ReplayControls.jumpAction }
                }
            } else {
                EmptyState(icon: .clock, title: ReplayControls.endMessage)
            }
        }
    }
}

extension Visit {
    fileprivate var jump: DayField {
        get throws {
            guard let field = ReplayControls(account)?.jump else {
                throw BrokerError(.conflict, ReplayControls.endMessage)
            }
            return field
        }
    }
}
