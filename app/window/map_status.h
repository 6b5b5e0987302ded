#pragma once

#include "app/state/workspace.h"

#include <QLabel>

namespace tilewright {

/// The status bar's account of the cell under the pointer, the map's size and the zoom.
class MapStatus : public QWidget {
    Q_OBJECT

public:
    explicit MapStatus(const Workspace& workspace);

    /// The part that belongs at the bar's right end.
    QWidget* viewPart() const { return m_view; }

private:
    void showCell();
    void showView();

    const Workspace& m_workspace;
    QLabel* m_position;
    QLabel* m_content;
    QLabel* m_view;
};

} // namespace tilewright
