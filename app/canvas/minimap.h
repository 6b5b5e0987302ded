#pragma once

#include "app/canvas/map_frame.h"

namespace tilewright {

class Workspace;

/// The whole of the current map, with a frame around what the canvas shows. Dragging moves that.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(Workspace& workspace);

    QSize sizeHint() const override { return {240, 160}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void startAfresh();
    void showMap(const ChangeSet& changes);
    QTransform mapToWidget() const;

    Workspace& m_workspace;
    /// Made by the first paint, so that a hidden minimap costs nothing.
    std::unique_ptr<MapFrame> m_frame;
};

} // namespace tilewright
