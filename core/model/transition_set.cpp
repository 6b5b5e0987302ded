#include "core/model/transition_set.h"

#include <QColor>

#include <algorithm>

namespace tilewright {

Labels flipped(const Labels& labels, Flips flips) {
    Labels shown{};
    for (int place = 0; place < 8; ++place) {
        int to = flips.diagonal ? 14 - place : place;
        to = flips.horizontal ? 16 - to : to;
        to = flips.vertical ? 20 - to : to;
        shown[to % 8] = labels[place];
    }
    return shown;
}

Label TransitionSet::labelOf(TerrainId terrain) const {
    const auto found = std::ranges::find(colors, terrain, &SetColor::terrain);
    return found == colors.end() ? 0 : static_cast<Label>(found - colors.begin() + 1);
}

QRgb TransitionSet::swatchOf(Label color) const {
    constexpr int goldenAngle = 137;
    return colors.value(color - 1).swatch.value_or(
        QColor::fromHsv((color + mostSetColors) * goldenAngle % 360, 200, 255).rgb());
}

Cell TransitionSet::pictureOf(Label color) const {
    if (const Cell chosen = colors.value(color - 1).icon; chosen.isTile())
        return chosen;
    const auto share = [color](const LabelledTile& tile) {
        return std::ranges::count(tile.labels, color) + (tile.center == color ? 1 : 0);
    };
    const auto best = std::ranges::max_element(tiles, {}, share);
    return best != tiles.end() && share(*best) > 0 ? best->tile : Cell();
}

} // namespace tilewright
