#include "core/io/json.h"

#include "core/base/tr.h"

namespace tilewright {

Result<QJsonDocument> parseJson(const QByteArray& text, const QString& file) {
    QJsonParseError error{};
    QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        return syntaxFailure(text, error.offset, error.errorString(), file);
    return document;
}

tl::unexpected<Error> syntaxFailure(QByteArrayView text, qsizetype offset, const QString& cause,
                                    const QString& file) {
    const auto lineAt = [text](qsizetype end) {
        return 1 +
               static_cast<int>(text.first(std::clamp<qsizetype>(end, 0, text.size())).count('\n'));
    };
    const qsizetype newline = text.indexOf("\n<<<<<<< ");
    if (newline >= 0 || text.startsWith("<<<<<<< "))
        return fail(ErrorCode::Malformed,
                    Tr::tr("This line is a merge conflict marker. Resolve the conflict, then open "
                           "the file again."),
                    file, lineAt(text.startsWith("<<<<<<< ") ? 0 : newline + 1));
    return fail(ErrorCode::Malformed, Tr::tr("The file is damaged or cut short: %1.").arg(cause),
                file, lineAt(offset));
}

} // namespace tilewright
