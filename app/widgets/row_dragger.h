#pragma once

#include <QAbstractItemView>

namespace tilewright {

/// Lets the mouse carry an item to another place in its view. Escape cancels.
/// It leaves the model alone, which Qt's own drag and drop would not: moves must be undo steps.
class RowDragger : public QObject {
    Q_OBJECT

public:
    /// The line or box that shows where the item would land, or nothing if it cannot.
    using Marker = std::function<std::optional<QRect>(const QModelIndex& carried, QPoint point)>;

    RowDragger(QAbstractItemView& view, Marker marker);

signals:
    void dropped(const QModelIndex& carried, QPoint point);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void carryTo(QPoint point);
    void stop();

    QAbstractItemView& m_view;
    Marker m_marker;
    QWidget* m_indicator;
    QPersistentModelIndex m_carried;
    QPoint m_start;
    bool m_dragging = false;
};

} // namespace tilewright
