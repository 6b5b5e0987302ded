#include "core/art/sheet_layout.h"

#include "core/base/tr.h"
#include "core/model/enum_names.h"

#include <QJsonArray>

namespace tilewright {

template <>
inline constexpr auto enumNames<SlotRole> =
    std::to_array<std::string_view>({".", "", "icon", "bg", "deco"});
template <>
inline constexpr auto enumNames<Assembly> =
    std::to_array<std::string_view>({"tiles", "quarters", "nearest-tile", "same-tile"});

namespace {

Result<LayoutSlot> slotFromWord(const QString& word, TilePos pos) {
    if (const auto role = enumNamed<SlotRole>(word))
        return LayoutSlot{pos, *role, 0};
    bool isNumber = false;
    const uint mask = word.toUInt(&isNumber);
    if (!isNumber || mask > autotile::surrounded)
        return fail(ErrorCode::Malformed, Tr::tr("\"%1\" is not a mask from 0 to 255.").arg(word));
    return LayoutSlot{pos, SlotRole::Shape, static_cast<autotile::Mask>(mask)};
}

Result<void> readLayoutRows(const QJsonArray& rows, SheetLayout& layout) {
    for (int row = 0; row < rows.size(); ++row) {
        const QStringList words = rows[row].toString().split(u' ', Qt::SkipEmptyParts);
        layout.size = layout.size.expandedTo(QSize(words.size(), row + 1));
        if (layout.size.width() > largestLayoutSide || row >= largestLayoutSide) {
            return fail(
                ErrorCode::TooLarge,
                Tr::tr("A layout is at most %1 tiles wide and high.").arg(largestLayoutSide));
        }
        for (int column = 0; column < words.size(); ++column) {
            TW_ASSIGN(const LayoutSlot slot, slotFromWord(words[column], {column, row}));
            if (slot.role != SlotRole::Unused)
                layout.tiles.append(slot);
        }
    }
    if (!layout.find(SlotRole::Shape))
        return fail(ErrorCode::Malformed, Tr::tr("The layout shows no shape."));
    return {};
}

} // namespace

QSize SheetLayout::sizeWithFrames(int frames) const {
    return size + QSize(frameStep().column, frameStep().row) * (frames - 1);
}

std::optional<TilePos> SheetLayout::find(SlotRole role) const {
    const auto found = std::ranges::find(tiles, role, &LayoutSlot::role);
    return found == tiles.end() ? std::nullopt : std::optional(found->pos);
}

Result<void> checkTileSizeSuits(const SheetLayout& layout, QSize tileSize, const QString& file) {
    if (layout.assembly != Assembly::Quarters ||
        (tileSize.width() % 2 == 0 && tileSize.height() % 2 == 0))
        return {};
    return fail(ErrorCode::InvalidArgument,
                Tr::tr("The layout \"%1\" is built from half tiles, so it needs an even tile size.")
                    .arg(layout.key),
                file);
}

Result<SheetLayout> layoutFromJson(const QJsonObject& json) {
    const auto family = enumNamed<Family>(json["family"].toString());
    const auto assembly = enumNamed<Assembly>(json["assembly"].toString(nameOf(Assembly::Tiles)));
    SheetLayout layout;
    layout.key = json["key"].toString();
    if (layout.key.isEmpty() || !family || !assembly)
        return fail(ErrorCode::Malformed,
                    Tr::tr("A layout needs rows and a family: blob, edge or corner."));
    layout.name = json["name"].toString(layout.key);
    layout.family = *family;
    layout.assembly = *assembly;
    layout.framesStacked = json["framesStacked"].toBool();
    layout.swings = json["swings"].toBool();
    TW_TRY(readLayoutRows(json["rows"].toArray(), layout));
    return layout;
}

QJsonObject layoutToJson(const SheetLayout& layout) {
    QList<QStringList> words(layout.size.height(),
                             QStringList(layout.size.width(), nameOf(SlotRole::Unused)));
    for (const LayoutSlot& slot : layout.tiles) {
        words[slot.pos.row][slot.pos.column] =
            slot.role == SlotRole::Shape ? QString::number(slot.mask) : nameOf(slot.role);
    }
    QJsonArray rows;
    for (const QStringList& row : words)
        rows.append(row.join(u' '));
    return {{"key", layout.key},
            {"name", layout.name},
            {"family", nameOf(layout.family)},
            {"assembly", nameOf(layout.assembly)},
            {"framesStacked", layout.framesStacked},
            {"swings", layout.swings},
            {"rows", rows}};
}

} // namespace tilewright
