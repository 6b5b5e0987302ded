#pragma once

#include "core/tools/tool.h"

namespace tilewright {

/// Shades quarters of cells, on the map's layer of shadows whatever the current layer is.
/// A stroke that begins on a shaded quarter clears them instead.
class ShadowTool : public Tool {
public:
    using Tool::Tool;

    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

private:
    [[nodiscard]] Result<LayerId> shadowLayer() const;
    /// Counted in half cells.
    CellPos quarterUnder(const Pointer& pointer) const;
    void outline(CellPos quarter);

    LayerId m_layer = noLayer;
    CellPos m_reached;
    bool m_shades = true;
};

} // namespace tilewright
