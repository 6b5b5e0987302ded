#include "app/tools/tool_choice.h"

namespace tilewright {

void ToolChoice::setTool(ToolKind tool) {
    if (usesInk(tool) && tool != ToolKind::Eraser)
        m_lastPainter = tool;
    if (std::exchange(m_tool, tool) != tool)
        emit toolChanged();
}

void ToolChoice::readyToPaint() {
    set(&ToolSettings::erase, false);
    setTool(m_lastPainter);
}

void ToolChoice::setBrushSize(int size) {
    set(brushOption(), Brush{brush().shape, std::clamp(size, 1, Brush::largestSize)});
}

} // namespace tilewright
