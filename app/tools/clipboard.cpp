#include "app/tools/clipboard.h"

#include "core/base/tr.h"
#include "core/formats/native/map_text.h"

#include <QBuffer>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>

namespace tilewright {
namespace {

/// Never opened. Sheets are named relative to it, so it must be the same for every window.
QString clipboardFile() {
    return QDir::root().filePath(QStringLiteral("clipboard"));
}

/// Becomes text only when another program asks for it.
class ClipData : public QMimeData {
public:
    explicit ClipData(QFuture<Map> clip) : m_clip(std::move(clip)) {}

    Map clip() const { return m_clip.result(); }
    QStringList formats() const override { return {clipMimeType}; }

protected:
    QVariant retrieveData(const QString& mimeType, QMetaType /*type*/) const override {
        QBuffer text;
        Task task;
        const bool written =
            mimeType == clipMimeType && text.open(QIODevice::WriteOnly) &&
            native::writeMapText(clip(), native::Extent::File, text, clipboardFile(), task);
        return written ? QVariant(text.data()) : QVariant();
    }

private:
    QFuture<Map> m_clip;
};

} // namespace

void putOnClipboard(QFuture<Map> clip) {
    QGuiApplication::clipboard()->setMimeData(new ClipData(std::move(clip)));
}

Result<Map> clipOnClipboard() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (const auto* own = dynamic_cast<const ClipData*>(data))
        return own->clip();
    if (!data || !data->hasFormat(clipMimeType))
        return fail(ErrorCode::InvalidArgument, Tr::tr("Copy part of a map first."));
    Task task;
    return native::readMapText(data->data(clipMimeType), native::Extent::File, clipboardFile(),
                               task)
        .map_error([](const Error& error) {
            return Error{
                error.code,
                Tr::tr("What is on the clipboard cannot be pasted. %1").arg(error.message)};
        });
}

} // namespace tilewright
