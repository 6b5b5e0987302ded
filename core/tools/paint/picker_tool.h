#pragma once

#include "core/tools/tool.h"

namespace tilewright {

/// A click picks a terrain or tile; a drag captures a stamp from the current layer.
/// Where that layer is empty, a click takes what is seen there and goes to its layer.
class PickerTool : public Tool {
public:
    static constexpr int largestStampSide = 256;

    using Tool::Tool;

    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

private:
    CellRect boxTo(const Pointer& pointer) const;
    void pickAt(const Pointer& pointer);

    CellPos m_start;
};

} // namespace tilewright
