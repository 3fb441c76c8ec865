import HTTPServing
import Trading

/// What a form's submission comes to, whether a script sent it or the browser did.
struct Outcome: Sendable {
    /// Carries a toast to the page that a redirect leads to.
    static let toastCookie = "toast"

    private enum Next {
        case stay(patches: [HTML])
        case go(String)
        case show(Sheet)
    }

    private let next: Next
    private let toast: String?
    private var cookies: [(name: String, value: String)] = []

    /// The page stays, and its stream shows what changed. A plain form comes back to it.
    static func stay(toast: String? = nil, patches: [HTML] = []) -> Outcome {
        Outcome(next: .stay(patches: patches), toast: toast)
    }

    static func go(to url: String, toast: String? = nil) -> Outcome {
        Outcome(next: .go(url), toast: toast)
    }

    /// The sheet that is open becomes this one. A plain form gets it as a page.
    static func show(_ sheet: Sheet, toast: String? = nil) -> Outcome {
        Outcome(next: .show(sheet), toast: toast)
    }

    /// Also makes this the account that the browser shows.
    func choosing(_ account: AccountID) -> Outcome {
        remembering(Visit.accountField, as: account.description)
    }

    /// Also keeps a preference in the browser.
    func remembering(_ name: String, as value: String) -> Outcome {
        var outcome = self
        outcome.cookies.append((name, value))
        return outcome
    }

    func response(to request: Request, from pages: Pages) throws -> Response {
        var response = request.isFromScript ? try .update(update) : plain(to: request, from: pages)
        for (name, value) in cookies {
            response.remember(name, as: value, for: .days(400), answering: request)
        }
        if let toast, leavesPage(of: request) {
            response.remember(
                Self.toastCookie, as: String(toast.unicodeScalars.prefix(300)),
                for: .seconds(30), answering: request)
        }
        return response
    }

    private var update: Update {
        let toasts = toast.map { [$0] } ?? []
        switch next {
        case .stay(let patches):
            var update = Update(patches: patches, toasts: toasts)
            update.refreshes = !cookies.isEmpty
            return update
        case .go(let url): return Update(location: url)
        case .show(let sheet): return Update(patches: [sheet.body], toasts: toasts)
        }
    }

    private func plain(to request: Request, from pages: Pages) -> Response {
        switch next {
        case .stay: .redirect(to: request.referringPage)
        case .go(let url): .redirect(to: url)
        case .show(let sheet): pages.response(sheet.page, to: request, toast: toast)
        }
    }

    private func leavesPage(of request: Request) -> Bool {
        switch next {
        case .stay: !request.isFromScript
        case .go: true
        case .show: false
        }
    }
}
