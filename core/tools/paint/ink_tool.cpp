#include "core/tools/paint/ink_tool.h"

#include "core/base/position_hash.h"
#include "core/base/tr.h"

namespace tilewright {

namespace {

/// On a layer of shadows or regions, the eraser keeps to that layer.
bool choosesLayers(ToolHost& host, bool erases) {
    return host.leavesLayerToMap() &&
           (!erases || host.map().layer(host.layer())->as<GridLayer>()->role == GridRole::Tiles);
}

Cell firstCellOf(const CellBlock& stamp) {
    Cell first;
    stamp.cells.forEachFilledCell(
        [&](CellPos, Cell cell) { first = first.isEmpty() ? cell : first; });
    return first;
}

} // namespace

std::uint32_t strokeSeed(const Document& document) {
    return positionHash(static_cast<std::uint32_t>(document.revision().edit), {});
}

Result<Inking> chosenInking(ToolHost& host, bool erases, CellPos start) {
    const Map& map = host.map();
    const ToolSettings& settings = host.settings();
    Inking inking{.layer = host.layer(), .selection = host.document().selection()};
    if (choosesLayers(host, erases)) {
        inking.choosing = LayerChoosing{map, start};
        inking.layer = erases ? layerSeenAt(map, start, true)
                              : map.conventions->layerFor(map, firstCellOf(host.stamp()));
    }
    TW_TRY(checkEditable(map, inking.layer, LayerNeed::Cells));

    if (!erases) {
        const QList<CellBlock> stamps = host.stamps();
        if (stamps.first().size.area() == 0)
            return fail(ErrorCode::InvalidArgument,
                        Tr::tr("Choose a terrain or a tile to paint with."));
        inking.ink = (settings.random ? Ink::atRandom : Ink::oneOf)(stamps, map.tileset,
                                                                    ~strokeSeed(host.document()));
    }
    if (const Layer& layer = *map.layer(inking.layer);
        layer.as<GridLayer>()->role != GridRole::Tiles && inking.ink.at({}, {}).isTerrain())
        return fail(ErrorCode::InvalidArgument,
                    Tr::tr("“%1” cannot hold terrains. Choose another layer.").arg(layer.name));
    return inking;
}

Result<Inking> InkTool::inkingFor(const Pointer& pointer) {
    const ToolSettings& settings = host().settings();
    TW_ASSIGN(Inking inking, chosenInking(host(), m_kind == ToolKind::Eraser || settings.erase,
                                          cellUnder(pointer)));
    if (inking.choosing)
        inking.choosing->floods = m_kind == ToolKind::Fill;
    inking.pin = settings.pin || pointer.alt();
    if (settings.mirrorHorizontally || settings.mirrorVertically) {
        if (!inking.selection || inking.selection != m_measuredSelection)
            m_selectionBounds = frameOf(host().map(), inking.selection);
        m_measuredSelection = inking.selection;
        inking.symmetry = {settings.mirrorHorizontally, settings.mirrorVertically,
                           m_selectionBounds, host().map().lattice().shape()};
    }
    return inking;
}

std::optional<Inking> InkTool::previewInking(const Pointer& pointer) {
    Result<Inking> inking = inkingFor(pointer);
    editHints() = {.forbidden = !inking};
    if (inking)
        return *std::move(inking);
    dropDraft();
    return std::nullopt;
}

std::optional<Inking> InkTool::pressInking(const Pointer& pointer) {
    if (const Layer* layer = host().map().layer(host().layer()); layer && layer->as<ImageLayer>()) {
        host().refuseAndOffer(Tr::tr("“%1” is an image. Choose a tile layer to paint on, or drag "
                                     "the image with the Move tool.")
                                  .arg(layer->name),
                              Remedy::MoveTool);
        return std::nullopt;
    }
    Result<Inking> inking = inkingFor(pointer);
    return host().allows(inking) ? std::optional(*std::move(inking)) : std::nullopt;
}

QString InkTool::labelFor(const Inking& inking) const {
    if (inking.ink.solid() == Cell())
        return Tr::tr("Erase");
    switch (m_kind) {
    case ToolKind::Fill:
        return Tr::tr("Fill");
    case ToolKind::Line:
        return Tr::tr("Line");
    case ToolKind::Rectangle:
        return Tr::tr("Rectangle");
    case ToolKind::Ellipse:
        return Tr::tr("Ellipse");
    case ToolKind::Scatter:
        return Tr::tr("Scatter");
    default:
        return Tr::tr("Paint");
    }
}

void InkTool::explainMissedSelection() {
    host().refuseAndOffer(
        Tr::tr("That is outside the selection, and only selected cells can be painted."),
        Remedy::SelectNone);
}

} // namespace tilewright
