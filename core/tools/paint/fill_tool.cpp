#include "core/tools/paint/fill_tool.h"

namespace tilewright {

KindSearch FillTool::searchAt(const Pointer& pointer) const {
    const bool everywhere = (host().settings().fillSpread == Spread::Everywhere) != pointer.shift();
    const Layer* current = host().map().layer(host().layer());
    const bool goesBySight =
        host().leavesLayerToMap() && current->as<GridLayer>()->role == GridRole::Tiles;
    return {.layer = goesBySight ? layerSeenAt(host().map(), cellUnder(pointer)) : host().layer(),
            .seed = cellUnder(pointer),
            .spread = everywhere ? Spread::Everywhere : Spread::Connected,
            .selection = host().document().selection()};
}

CellRect FillTool::cellsInView() const {
    const QRectF view = host().view().translated(-host().seenOffsetOf(host().layer()));
    return host().map().lattice().cellsTouching(view).grown(1);
}

void FillTool::hover(const Pointer& pointer) {
    const std::optional<Inking> inking = previewInking(pointer);
    if (!inking)
        return;
    KindSearch search = searchAt(pointer);
    editHints().outline = CellSet(search.seed);
    if (m_previewed.contains(search.seed) && m_previewModifiers == pointer.modifiers &&
        m_previewView == cellsInView())
        return;

    std::optional<CellSet> cells = cellsOfKind(host().map(), search, immediateChunks);
    if (!cells) {
        search.area = cellsInView();
        cells = cellsOfKind(host().map(), search, immediateChunks);
    }
    m_previewed = std::move(cells).value_or(CellSet());
    m_previewModifiers = pointer.modifiers;
    m_previewView = cellsInView();
    inking->apply(freshDraft().map(), {m_previewed, {}});
    draft().show();
}

bool FillTool::press(const Pointer& pointer) {
    std::optional<Inking> inking = pressInking(pointer);
    if (!inking)
        return false;
    hover(pointer);
    m_inking = *std::move(inking);
    m_search = searchAt(pointer);
    return true;
}

void FillTool::release(const Pointer& /*pointer*/) {
    if (m_search.selection && !m_search.selection->contains(m_search.seed))
        explainMissedSelection();
    const bool isSmall = cellsOfKind(host().map(), m_search, immediateChunks).has_value();
    host().commit(labelFor(m_inking), isSmall ? 0 : host().map().size.area(),
                  [inking = m_inking, search = m_search](Snapshot& state) -> Result<void> {
                      inking.apply(state.map, {*cellsOfKind(state.map, search), {}});
                      return {};
                  });
    leave();
}

void FillTool::leave() {
    m_previewed = {};
    InkTool::leave();
}

} // namespace tilewright
