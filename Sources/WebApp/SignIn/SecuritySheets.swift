import Brokerage
import Presentation

extension Sheet {
    static func password(of user: User) -> Sheet {
        form(
            SignInWording.changePassword, path: SecurityPage.passwordPath,
            action: SignInWording.changePassword, note: SignInWording.changePasswordNote
        ) {
            PasswordField(SignInWording.currentPassword, name: "current", isNew: false)
            PasswordField(SignInWording.newPassword, name: "new", isNew: true)
            PasswordField(SignInWording.passwordAgain, name: "again", isNew: true)
            // Tells a password manager whose password this is.
            Input(.flag("hidden"), .value(user.name), .attribute("autocomplete", "username"))
        }
    }

    static let newToken = form(
        SignInWording.newToken, path: SecurityPage.tokenPath, action: SignInWording.createToken
    ) {
        Label(class: "row field") {
            Span { SignInWording.tokenLabel }
            Input(
                .name("label"), .placeholder(SignInWording.tokenExample),
                .attribute("autocomplete", "off"))
        }
    }

    static let invite = form(
        SignInWording.invite, path: SecurityPage.invitePath, action: SignInWording.createLink,
        note: SignInWording.placesNote
    ) {
        Label(class: "row field") {
            Span { SignInWording.places }
            Input(
                .type("number"), .name("places"), .value("1"), .flag("required"),
                .attribute("min", "\(Invitation.placesAllowed.lowerBound)"),
                .attribute("max", "\(Invitation.placesAllowed.upperBound)"))
        }
    }

    /// Shows a token or a link, the one time that it can be seen.
    static func secret(_ text: String, title: String, note: String) -> Sheet {
        Sheet(title, closesTo: SecurityPage.path, tab: .account, class: "brief") {
            Div(class: "stack") {
                P(class: "card secret") { text }
                P(class: "footnote") { note }
                Button(
                    class: "button primary", .type("button"), .behavior("sign-in/copy"),
                    .data("copied", SignInWording.copied)
                ) { SignInWording.copy }
                A(class: "button", .href(SecurityPage.path)) { Wording.done }
            }
        }
    }

    private static func form(
        _ title: String, path: String, action: String, note: String? = nil,
        @HTMLBuilder fields: () -> HTML
    ) -> Sheet {
        Sheet(title, closesTo: SecurityPage.path, tab: .account, class: "brief") {
            Form(class: "stack", .post, .action(path), .behavior("form")) {
                Div(class: "list access-fields", content: fields)
                if let note { P(class: "footnote") { note } }
                Button(class: "button primary") { action }
            }
        }
    }
}
