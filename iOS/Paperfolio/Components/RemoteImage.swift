import SwiftUI

/// A picture cropped to the space that it is given. The shared URL cache keeps it.
struct RemoteImage<Placeholder: View>: View {
    let url: URL?
    /// Also stands in for a picture that fails.
    @ViewBuilder let placeholder: Placeholder

    var body: some View {
        Color.clear
            .overlay {
                AsyncImage(url: url) { image in
                    image.resizable().scaledToFill()
                } placeholder: {
                    placeholder
                }
            }
            .clipShape(RoundedRectangle(cornerRadius: 10))
            .allowsHitTesting(false)
            .accessibilityHidden(true)
    }
}
