#pragma once

#include "core/tools/tool.h"

namespace tilewright {

/// Drags the current layer, an image, by whole pixels. With Ctrl its corner keeps to the grid.
class ImageMoveTool : public Tool {
public:
    using Tool::Tool;

    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool nudge(CellPos way, bool bigStep) override;

private:
    [[nodiscard]] Result<void> checkMovable() const;
    void showAt(QPointF offset);
    QPointF presentOffset() const { return host().map().layer(host().layer())->offset; }

    Pointer m_start;
    bool m_dragged = false;
};

} // namespace tilewright
