#pragma once

#include "core/tools/paint/inking.h"
#include "core/tools/tool.h"

namespace tilewright {

/// What the painting tools share: they combine their gesture with the user's ink.
/// Alt pins.
class InkTool : public Tool {
public:
    InkTool(ToolHost& host, ToolKind kind) : Tool(host), m_kind(kind) {}

protected:
    ToolKind kind() const { return m_kind; }
    [[nodiscard]] Result<Inking> inkingFor(const Pointer& pointer);
    /// For a hover: nothing, and a forbidding hint, when a press would be refused.
    std::optional<Inking> previewInking(const Pointer& pointer);
    /// For a press: nothing, and a reason for the user, when it is refused.
    std::optional<Inking> pressInking(const Pointer& pointer);
    QString labelFor(const Inking& inking) const;
    /// For a gesture that lay wholly outside the selection.
    void explainMissedSelection();

private:
    ToolKind m_kind;
    /// Measuring a huge selection on every dab would be felt.
    Selection m_measuredSelection;
    CellRect m_selectionBounds;
};

/// The user's ink on the current layer, or on its own for a gesture from `start`. Fails with the
/// reason why nothing can be painted.
[[nodiscard]] Result<Inking> chosenInking(ToolHost& host, bool erases, CellPos start = {});

/// Differs from one undo step to the next, but not between a preview and its click.
std::uint32_t strokeSeed(const Document& document);

} // namespace tilewright
