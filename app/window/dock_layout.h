#pragma once

#include "app/state/shell.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QTimer>

namespace tilewright {

/// The panels around the canvas, and the arrangement that they have at first.
class DockLayout : public QObject {
    Q_OBJECT

public:
    explicit DockLayout(QMainWindow& window);

    QDockWidget* add(const DockSpec& spec, QWidget* content);
    void show(const QString& id);
    void reset();
    /// Puts away the docks that are about a map, or brings them back as they were.
    void setMapDocksAway(bool away);

private:
    struct Dock {
        DockSpec spec;
        QDockWidget* widget = nullptr;
    };

    /// The first that was added for the place, or null.
    QDockWidget* firstAt(DockPlace place) const;
    /// Makes the others tabs beside it.
    void fillPlace(DockPlace place);
    void updateTitleBars();

    QMainWindow& m_window;
    QList<Dock> m_docks;
    /// Those in front come last.
    QList<QDockWidget*> m_away;
    QList<int> m_awayWidths;
    QList<int> m_awayHeights;
    QTimer m_afterMoves;
};

} // namespace tilewright
