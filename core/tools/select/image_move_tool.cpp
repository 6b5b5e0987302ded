#include "core/tools/select/image_move_tool.h"

#include "core/base/tr.h"
#include "core/tools/objects/object_geometry.h"
#include "core/tools/select/select_tools.h"

namespace tilewright {

Result<void> ImageMoveTool::checkMovable() const {
    const Layer& layer = *host().map().layer(host().layer());
    const LayerStyle style = host().map().styleOf(layer);
    if (style.visible && !style.locked)
        return {};
    return fail(ErrorCode::InvalidArgument,
                (style.locked ? Tr::tr("“%1” is locked. Unlock it in the Layers panel.")
                              : Tr::tr("“%1” is hidden. Show it in the Layers panel."))
                    .arg(layer.name));
}

void ImageMoveTool::showAt(QPointF offset) {
    freshDraft().map().editLayer(host().layer())->offset = offset;
    draft().show();
}

void ImageMoveTool::hover(const Pointer& /*pointer*/) {
    editHints() = {.forbidden = !checkMovable()};
}

bool ImageMoveTool::press(const Pointer& pointer) {
    m_start = pointer;
    m_dragged = false;
    return host().allows(checkMovable());
}

void ImageMoveTool::drag(const Pointer& pointer) {
    m_dragged = m_dragged || isDrag(m_start, pointer, host().zoom());
    if (!m_dragged)
        return;
    const QPointF offset = snapped(presentOffset() + pointer.position - m_start.position,
                                   host().map().tileSize, pointer.control());
    editHints().caption = QStringLiteral("%1, %2").arg(offset.x()).arg(offset.y());
    showAt(offset);
}

void ImageMoveTool::release(const Pointer& pointer) {
    drag(pointer);
    commitDraft(Tr::tr("Move"));
    leave();
}

bool ImageMoveTool::nudge(CellPos way, bool bigStep) {
    if (host().allows(checkMovable())) {
        const QSize step = bigStep ? host().map().tileSize : QSize(1, 1);
        showAt(presentOffset() + QPointF(way.x * step.width(), way.y * step.height()));
        commitDraft(Tr::tr("Move"));
    }
    return true;
}

} // namespace tilewright
