#include "core/base/result.h"

#include "core/base/tr.h"

#include <QDir>

namespace tilewright {

QString Error::text() const {
    if (file.isEmpty())
        return message;
    const QString name = QDir::toNativeSeparators(file);
    if (line > 0)
        return Tr::tr("%1, line %2: %3").arg(name, QString::number(line), message);
    return QStringLiteral("%1: %2").arg(name, message);
}

tl::unexpected<Error> fail(ErrorCode code, QString message, QString file, int line) {
    return tl::make_unexpected(Error{code, std::move(message), std::move(file), line});
}

} // namespace tilewright
