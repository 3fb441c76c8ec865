import DeviceApp
import Presentation
import SwiftUI
import ViewModels

struct SignInView: View {
    @Bindable var model: SignInModel

    var body: some View {
        NavigationStack {
            Form {
                Section {
                    fields.onSubmit { Task { await model.submit() } }
                    RefusalView(submission: model.submission)
                    TaskButton(
                        model.title, isBusy: model.submission.isSending, action: model.submit
                    )
                    .fontWeight(.semibold)
                    .disabled(!model.canSubmit)
                } footer: {
                    Text(model.help)
                }
                Section { Toggle(SignInModel.joinPrompt, isOn: $model.isJoining) }
                ServerSection()
            }
            .verbatimInput()
            .navigationTitle(model.title)
        }
    }

    @ViewBuilder private var fields: some View {
        if model.isJoining {
            TextField(SignInModel.invitationTitle, text: $model.invitation).keyboardType(.URL)
        }
        TextField(SignInWording.name, text: $model.name).textContentType(.username)
        SecureField(SignInWording.password, text: $model.password)
            .textContentType(model.isJoining ? .newPassword : .password)
        if model.isJoining {
            SecureField(SignInWording.passwordAgain, text: $model.passwordAgain)
                .textContentType(.newPassword)
        }
    }
}

#Preview {
    Sample { _ in SignInView(model: .sample()) }
}
