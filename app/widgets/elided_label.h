#pragma once

#include <QLabel>
#include <QPainter>

namespace tilewright {

/// One muted line of plain text that takes the room that is left, and shows dots where it is cut.
class ElidedLabel : public QLabel {
public:
    ElidedLabel() {
        setTextFormat(Qt::PlainText);
        setForegroundRole(QPalette::PlaceholderText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const QRect room = contentsRect();
        QPainter(this).drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                                fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
    }
};

} // namespace tilewright
