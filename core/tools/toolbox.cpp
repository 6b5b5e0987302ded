#include "core/tools/toolbox.h"

#include "core/tools/objects/object_select_tool.h"
#include "core/tools/objects/place_tools.h"
#include "core/tools/paint/figure_tool.h"
#include "core/tools/paint/fill_tool.h"
#include "core/tools/paint/picker_tool.h"
#include "core/tools/paint/shadow_tool.h"
#include "core/tools/paint/stroke_tool.h"
#include "core/tools/select/image_move_tool.h"
#include "core/tools/select/move_tool.h"
#include "core/tools/select/select_tools.h"

#include <QScopedValueRollback>

namespace tilewright {
namespace {

std::unique_ptr<Tool> makeTool(ToolHost& host, ToolKind kind) {
    switch (kind) {
    case ToolKind::Brush:
    case ToolKind::Eraser:
    case ToolKind::Scatter:
        return std::make_unique<StrokeTool>(host, kind);
    case ToolKind::Line:
    case ToolKind::Rectangle:
    case ToolKind::Ellipse:
        return std::make_unique<FigureTool>(host, kind);
    case ToolKind::Fill:
        return std::make_unique<FillTool>(host);
    case ToolKind::Picker:
        return std::make_unique<PickerTool>(host);
    case ToolKind::Shadow:
        return std::make_unique<ShadowTool>(host);
    case ToolKind::SelectRectangle:
        return std::make_unique<RectangleSelectTool>(host);
    case ToolKind::SelectConnected:
        return std::make_unique<KindSelectTool>(host, Spread::Connected);
    case ToolKind::SelectSame:
        return std::make_unique<KindSelectTool>(host, Spread::Everywhere);
    case ToolKind::Move:
        return std::make_unique<MoveTool>(host);
    case ToolKind::SelectObjects:
        return std::make_unique<ObjectSelectTool>(host);
    case ToolKind::PlacePoint:
        return std::make_unique<PlaceTool>(host, ObjectShape::Point);
    case ToolKind::PlaceRectangle:
        return std::make_unique<PlaceTool>(host, ObjectShape::Rectangle);
    case ToolKind::PlaceEllipse:
        return std::make_unique<PlaceTool>(host, ObjectShape::Ellipse);
    case ToolKind::PlaceTile:
        return std::make_unique<PlaceTool>(host, ObjectShape::Tile);
    case ToolKind::PlaceCapsule:
        return std::make_unique<PlaceTool>(host, ObjectShape::Capsule);
    case ToolKind::PlaceText:
        return std::make_unique<TextTool>(host);
    case ToolKind::PlaceType:
        return std::make_unique<TypeTool>(host);
    case ToolKind::PlacePolygon:
        break;
    }
    return std::make_unique<PolygonTool>(host);
}

} // namespace

Toolbox::Toolbox(ToolHost& host, ToolKind kind)
    : m_host(host),
      m_kind(kind),
      m_chosen(makeTool(host, kind)),
      m_picker(makeTool(host, ToolKind::Picker)),
      m_imageMover(std::make_unique<ImageMoveTool>(host)) {}

template <typename Step>
void Toolbox::run(Step step) {
    if (m_running)
        return;
    const QScopedValueRollback running(m_running, true);
    step();
    if (m_paste && !m_paste->isUnfinished()) {
        m_paste.reset();
        m_previewsAgain = false;
    }
}

Tool& Toolbox::tool() const {
    if (m_dragged)
        return *m_dragged;
    if (m_paste)
        return *m_paste;
    const Layer* layer = m_host.map().layer(m_host.layer());
    const bool moves = m_kind == ToolKind::Move || m_kind == ToolKind::SelectObjects;
    return moves && layer && layer->as<ImageLayer>() ? *m_imageMover : *m_chosen;
}

const ToolHints& Toolbox::hints() const {
    return tool().hints();
}

void Toolbox::preview() {
    if (m_dragged)
        return;
    tool().leave();
    if (m_pointer && m_previewsAgain)
        tool().hover(*m_pointer);
    else if (m_paste && !m_pointer)
        m_paste->hover({m_host.view().center(), {}});
}

void Toolbox::abandon() {
    if (m_chosen->isUnfinished())
        m_chosen = makeTool(m_host, m_kind);
    tool().leave();
    m_dragged = nullptr;
    m_growing.reset();
}

void Toolbox::dragTo(const Pointer& pointer) {
    m_dragged->drag(pointer);
    if (m_growing)
        m_pointer = m_growing->follow(pointer);
}

void Toolbox::choose(ToolKind kind) {
    run([&] {
        abandon();
        m_paste.reset();
        m_kind = kind;
        m_chosen = makeTool(m_host, kind);
        m_previewsAgain = true;
        preview();
    });
}

void Toolbox::move(const Pointer& pointer) {
    run([&] {
        m_pointer = pointer;
        m_previewsAgain = true;
        if (m_dragged)
            dragTo(pointer);
        else
            tool().hover(pointer);
    });
}

void Toolbox::press(const Pointer& pointer, Button button, bool isSecondClick) {
    if (m_dragged || (button == Button::Pick && tool().isUnfinished())) {
        cancel();
        return;
    }
    run([&] {
        m_pointer = pointer;
        if (button == Button::Pick)
            tool().leave();
        Tool& pressed = button == Button::Pick ? *m_picker : tool();
        if (isSecondClick ? pressed.doubleClick(pointer) : pressed.press(pointer)) {
            m_dragged = &pressed;
            m_draggedWith = button;
            if (m_dragged == m_chosen.get() && GrowingGesture::isPossible(m_host, m_kind))
                m_pointer = m_growing.emplace(m_host, m_kind, pressed).follow(pointer);
        }
    });
}

void Toolbox::release(const Pointer& pointer, Button button) {
    if (!m_dragged || button != m_draggedWith)
        return;
    run([&] {
        m_pointer = pointer;
        m_previewsAgain = false;
        if (m_growing)
            dragTo(pointer);
        std::exchange(m_dragged, nullptr)->release(m_pointer.value_or(pointer));
        m_growing.reset();
    });
}

void Toolbox::leave() {
    m_pointer.reset();
    run([&] { preview(); });
}

void Toolbox::setModifiers(Qt::KeyboardModifiers modifiers) {
    if (!m_pointer || m_pointer->modifiers == modifiers)
        return;
    m_pointer->modifiers = modifiers;
    if (m_previewsAgain || m_dragged)
        move(Pointer(*m_pointer));
}

bool Toolbox::cancel() {
    if (!m_dragged && !tool().isUnfinished())
        return false;
    run([&] {
        abandon();
        m_paste.reset();
        m_previewsAgain = false;
    });
    return true;
}

bool Toolbox::confirm() {
    bool used = false;
    run([&] { used = !m_dragged && tool().confirm(); });
    return used;
}

bool Toolbox::nudge(CellPos way, bool bigStep) {
    bool used = false;
    run([&] { used = !m_dragged && tool().nudge(way, bigStep); });
    return used;
}

void Toolbox::refresh() {
    run([&] {
        m_previewsAgain = true;
        preview();
    });
}

void Toolbox::restart() {
    run([&] {
        abandon();
        m_previewsAgain = m_paste != nullptr;
        preview();
    });
}

void Toolbox::beginPaste(Map clip) {
    run([&] {
        abandon();
        m_paste = std::make_unique<PasteTool>(m_host, std::move(clip));
    });
    refresh();
}

void Toolbox::turnPaste(Turn turn) {
    m_paste->turn(turn);
    refresh();
}

} // namespace tilewright
