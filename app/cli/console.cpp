#include "app/cli/console.h"

#include "core/base/tr.h"

#include <QJsonDocument>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tilewright {

Result<void> print(QByteArrayView bytes) {
    const auto size = static_cast<std::size_t>(bytes.size());
    if (std::fwrite(bytes.data(), 1, size, stdout) == size && std::fflush(stdout) == 0)
        return {};
    return fail(ErrorCode::Io, Tr::tr("Cannot write to standard output."));
}

Result<void> printJson(const QJsonObject& object) {
    return print(QJsonDocument(object).toJson());
}

void printMessage(const QString& text) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(text));
}

bool isTerminal(std::FILE* stream) {
#ifdef Q_OS_WIN
    return _isatty(_fileno(stream)) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

} // namespace tilewright
