#include "app/widgets/thumbnail.h"

#include <QPainter>
#include <QStyle>

namespace tilewright {

void paintThumbnail(QPainter& painter, const QRect& box, const QImage& picture) {
    constexpr int largestFactor = 4;
    if (picture.isNull() || box.isEmpty())
        return;
    const int factor =
        std::min({box.width() / picture.width(), box.height() / picture.height(), largestFactor});
    const QSize size =
        factor > 0 ? picture.size() * factor
                   : picture.size().scaled(box.size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    const QSize onScreen = size * painter.device()->devicePixelRatioF();
    painter.drawImage(
        QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size, box),
        onScreen.width() < picture.width()
            ? picture.scaled(onScreen, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            : picture);
}

} // namespace tilewright
