#pragma once

#include "core/tools/growing_gesture.h"
#include "core/tools/select/paste_tool.h"

namespace tilewright {

/// Runs the chosen tool for one document: routes buttons, keeps the preview true, and cancels.
class Toolbox {
public:
    enum class Button { Use, Pick };

    Toolbox(ToolHost& host, ToolKind kind);

    ToolKind kind() const { return m_kind; }
    void choose(ToolKind kind);

    void move(const Pointer& pointer);
    void press(const Pointer& pointer, Button button, bool isSecondClick = false);
    void release(const Pointer& pointer, Button button);
    void leave();
    /// Acts as a move that goes nowhere.
    void setModifiers(Qt::KeyboardModifiers modifiers);

    /// Escape, Enter and the arrow keys. Each returns whether it had a meaning.
    bool cancel();
    bool confirm();
    bool nudge(CellPos way, bool bigStep);

    /// Redoes the preview after the ink or an option has changed.
    void refresh();
    /// Also abandons a gesture, after the map or the current layer has changed under it.
    void restart();

    /// Lets a clip follow the pointer until a click puts it down.
    void beginPaste(Map clip);
    bool isPasting() const { return m_paste != nullptr; }
    void turnPaste(Turn turn);

    bool isDragging() const { return m_dragged != nullptr; }
    const ToolHints& hints() const;
    const std::optional<Pointer>& pointer() const { return m_pointer; }

private:
    Tool& tool() const;
    void preview();
    void abandon();
    void dragTo(const Pointer& pointer);
    /// Ignores `refresh` and `restart` meanwhile, which the tool's own commits would cause.
    template <typename Step>
    void run(Step step);

    ToolHost& m_host;
    ToolKind m_kind;
    std::unique_ptr<Tool> m_chosen;
    std::unique_ptr<Tool> m_picker;
    /// Stands in for the tools that move things while the current layer is an image.
    std::unique_ptr<Tool> m_imageMover;
    std::unique_ptr<PasteTool> m_paste;
    Tool* m_dragged = nullptr;
    /// Lasts as long as a drag on a map without edges.
    std::optional<GrowingGesture> m_growing;
    Button m_draggedWith = Button::Use;
    std::optional<Pointer> m_pointer;
    /// False from an edit or undo until the pointer moves, so that no preview hides its result.
    bool m_previewsAgain = true;
    bool m_running = false;
};

} // namespace tilewright
