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

private:
    struct Dock {
        DockSpec spec;
        QDockWidget* widget = nullptr;
    };

    /// Returns the dock that stands for the place, or null if none is shown there.
    QDockWidget* fillPlace(DockPlace place);
    void updateTitleBars();

    QMainWindow& m_window;
    QList<Dock> m_docks;
    QTimer m_afterMoves;
};

} // namespace tilewright
