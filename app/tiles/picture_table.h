#pragma once

#include <QTableView>

#include <functional>

namespace tilewright {

/// Small pictures in rows and columns, to choose one or several from.
class PictureTable : public QTableView {
    Q_OBJECT

public:
    using Paint = std::function<void(QPainter&, const QRect& box, QPoint place)>;

    PictureTable(const QString& name, Paint paint);

    /// A new size drops the choice.
    void setCount(QSize count);
    /// The first becomes the current one.
    void choose(const QList<QPoint>& places);
    QPoint currentPlace() const { return {currentIndex().column(), currentIndex().row()}; }
    /// Row by row.
    QList<QPoint> chosenPlaces() const;

    QSize sizeHint() const override;

signals:
    void choiceChanged();
};

} // namespace tilewright
