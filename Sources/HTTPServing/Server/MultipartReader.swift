import CMicroHTTPD
import Foundation

/// Collects the parts of a `multipart/form-data` body through libmicrohttpd's post processor.
final class MultipartReader {
    private static let partLimit = 1_000

    private var processor: OpaquePointer?
    private var parts: [FormPart] = []
    private var isReadable = true

    init(connection: Connection) {
        let collect: MHD_PostDataIterator = {
            reader, _, name, filename, _, _, bytes, offset, size in
            guard let reader, let name else { return .NO }
            let piece = FormPart(
                name: String(cString: name), filename: filename.map { String(cString: $0) },
                data: bytes.map { Data(bytes: $0, count: size) } ?? Data())
            let isKept = Unmanaged<MultipartReader>.fromOpaque(reader).takeUnretainedValue()
                .add(piece, at: offset)
            return isKept ? .YES : .NO
        }
        processor = MHD_create_post_processor(
            connection.pointer, 32 << 10, collect, Unmanaged.passUnretained(self).toOpaque())
    }

    deinit {
        if let processor { MHD_destroy_post_processor(processor) }
    }

    func read(_ bytes: UnsafeBufferPointer<CChar>) {
        guard let processor, isReadable else { return }
        isReadable = MHD_post_process(processor, bytes.baseAddress, bytes.count) == .YES
    }

    /// The parts, or nil if the body was malformed or cut short.
    func finish() -> [FormPart]? {
        guard let processor = processor.take() else { return nil }
        return MHD_destroy_post_processor(processor) == .YES && isReadable ? parts : nil
    }

    private func add(_ piece: FormPart, at offset: UInt64) -> Bool {
        // The processor may announce a part with no bytes, then start it again at offset zero.
        if parts.last?.name == piece.name, offset > 0 || parts.last?.data.isEmpty == true {
            parts[parts.count - 1].data.append(piece.data)
        } else {
            parts.append(piece)
        }
        return parts.count <= Self.partLimit
    }
}
