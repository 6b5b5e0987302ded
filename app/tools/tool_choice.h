#pragma once

#include "core/tools/tool_settings.h"

#include <QObject>

namespace tilewright {

/// The chosen tool and the options of all, which every map shares.
class ToolChoice : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    ToolKind tool() const { return m_tool; }
    void setTool(ToolKind tool);
    /// Takes up the last tool that paints, after the user has chosen something to paint with.
    void readyToPaint();

    const ToolSettings& settings() const { return m_settings; }
    template <typename Value>
    void set(Value ToolSettings::* option, Value value) {
        if (std::exchange(m_settings.*option, value) != value)
            emit settingsChanged();
    }

    /// The scatter brush has a size and shape of its own.
    const Brush& brush() const { return m_settings.*brushOption(); }
    void setBrushSize(int size);
    void setBrushShape(BrushShape shape) { set(brushOption(), Brush{shape, brush().size}); }

signals:
    void toolChanged();
    void settingsChanged();

private:
    Brush ToolSettings::* brushOption() const {
        return m_tool == ToolKind::Scatter ? &ToolSettings::scatterBrush : &ToolSettings::brush;
    }

    ToolKind m_tool = ToolKind::Brush;
    ToolKind m_lastPainter = ToolKind::Brush;
    ToolSettings m_settings;
};

} // namespace tilewright
