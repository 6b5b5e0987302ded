#pragma once

#include "core/tools/tool.h"

namespace tilewright {

/// A clip that follows the pointer until a click or Enter puts it down.
class PasteTool : public Tool {
public:
    PasteTool(ToolHost& host, Map clip)
        : Tool(host), m_clip(std::move(clip)), m_size(m_clip.size) {}

    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;
    bool confirm() override;
    bool isUnfinished() const override { return !m_done; }
    void turn(Turn turn);

private:
    Map m_clip;
    /// Turning a huge clip is left to the worker that pastes it.
    QList<Turn> m_turns;
    CellSize m_size;
    CellPos m_at;
    bool m_done = false;
};

/// One undo step, after which what was pasted is selected. False if it was refused.
bool pasteAt(ToolHost& host, const Map& clip, CellPos at, const QList<Turn>& turns = {});

} // namespace tilewright
