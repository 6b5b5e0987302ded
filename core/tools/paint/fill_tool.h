#pragma once

#include "core/tools/paint/ink_tool.h"

namespace tilewright {

/// Fills a connected area, or every cell of one kind; Shift swaps the two.
/// The preview reads a bounded number of chunks, and a larger fill goes to a worker.
class FillTool : public InkTool {
public:
    explicit FillTool(ToolHost& host) : InkTool(host, ToolKind::Fill) {}

    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override;

private:
    KindSearch searchAt(const Pointer& pointer) const;
    CellRect cellsInView() const;

    /// The preview stands while the pointer stays on these cells with these keys.
    CellSet m_previewed;
    Qt::KeyboardModifiers m_previewModifiers;
    CellRect m_previewView;
    Inking m_inking;
    KindSearch m_search;
};

} // namespace tilewright
