#include "app/import/layout_box.h"

#include "app/import/sheet_reading.h"
#include "core/base/tr.h"

#include <QAbstractItemView>

namespace tilewright {
namespace {

/// resources/scripts/translations collects the names in the layout table.
QString translatedName(const auto& row) {
    return Tr::tr(qUtf8Printable(row.name));
}

} // namespace

QString layoutName(const QString& key, const QList<SheetLayout>& ownLayouts) {
    if (const auto own = std::ranges::find(ownLayouts, key, &SheetLayout::key);
        own != ownLayouts.end())
        return own->name;
    if (const SheetLayout* layout = findLayout(key))
        return translatedName(*layout);
    if (key == customLayoutKey)
        return Tr::tr("Atlas: terrains anywhere");
    if (key == spriteLayoutKey)
        return Tr::tr("One sprite");
    const SheetContainer* container = findContainer(key);
    return container ? translatedName(*container) : Tr::tr("Plain tiles");
}

QString describeBlock(const SheetBlock& block) {
    const SheetLayout& layout = block.layout;
    if (layout.key != customLayoutKey)
        return layoutName(layout.key,
                          findLayout(layout.key) ? QList<SheetLayout>() : QList{layout});
    const QString text = layout.family == Family::Blob     ? Tr::tr("Blob, %1 tiles")
                         : layout.family == Family::Corner ? Tr::tr("Corners, %1 tiles")
                                                           : Tr::tr("Edges, %1 tiles");
    return text.arg(layout.tiles.size());
}

LayoutBox::LayoutBox() {
    const auto addRow = [this](const auto& row) {
        addItem(translatedName(row), row.key);
        setItemData(count() - 1,
                    QStringLiteral("%1 × %2").arg(row.size.width()).arg(row.size.height()),
                    Qt::ToolTipRole);
    };
    for (const Family family : {Family::Blob, Family::Edge, Family::Corner}) {
        for (const SheetLayout& layout : sheetLayouts()) {
            const bool isWall = layout.family == Family::Wall || layout.family == Family::Waterfall;
            if ((isWall ? Family::Edge : layout.family) == family)
                addRow(layout);
        }
        insertSeparator(count());
    }
    std::ranges::for_each(sheetContainers(), addRow);
    setMaxVisibleItems(20);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(20);
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 32);
}

void LayoutBox::offer(const QString& key, const QString& name) {
    if (findData(key) < 0)
        insertItem(0, name, key);
}

} // namespace tilewright
