#include "core/art/layout_table.h"

#include "core/base/tr.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace tilewright {
namespace {

QJsonArray tableRows(const QString& section) {
    QFile file(":/layouts/layouts.json");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The layout table is not built in.");
    return QJsonDocument::fromJson(file.readAll())[section].toArray();
}

QSize sizeFromPair(const QJsonValue& pair) {
    return {pair[0].toInt(-1), pair[1].toInt(-1)};
}

SheetContainer containerFromJson(const QJsonObject& json) {
    SheetContainer container;
    container.key = json["key"].toString();
    container.name = json["name"].toString();
    container.size = sizeFromPair(json["size"]);
    container.repeat = sizeFromPair(json["repeat"]);
    for (const QJsonValue block : json["blocks"].toArray()) {
        (block["extra"].toBool() ? container.extraBlocks : container.blocks)
            .append({*findLayout(block["layout"].toString()),
                     {block["at"][0].toInt(), block["at"][1].toInt()},
                     block["frames"].toInt(1)});
    }
    return container;
}

template <typename Row>
const Row* rowWithKey(const QList<Row>& rows, const QString& key) {
    const auto found = std::ranges::find(rows, key, &Row::key);
    return found == rows.end() ? nullptr : &*found;
}

} // namespace

QList<SheetBlock> SheetContainer::blocksWithin(QSize tiles) const {
    const QSize step = repeat.isValid() ? repeat : tiles;
    QList<SheetBlock> within;
    for (int row = 0; row < tiles.height(); row += step.height()) {
        for (const SheetBlock& first : blocks) {
            for (int column = 0; column < tiles.width(); column += step.width()) {
                SheetBlock block = first;
                block.origin = first.origin + TilePos{column, row};
                if (QRect({}, tiles).contains(block.extent()))
                    within.append(block);
            }
        }
    }
    return within;
}

const QList<SheetLayout>& sheetLayouts() {
    static const QList<SheetLayout> layouts = [] {
        QList<SheetLayout> rows;
        for (const QJsonValue row : tableRows("layouts"))
            rows.append(layoutFromJson(row.toObject()).value());
        return rows;
    }();
    return layouts;
}

const QList<SheetContainer>& sheetContainers() {
    static const QList<SheetContainer> containers = [] {
        QList<SheetContainer> rows;
        for (const QJsonValue row : tableRows("containers"))
            rows.append(containerFromJson(row.toObject()));
        return rows;
    }();
    return containers;
}

const SheetLayout* findLayout(const QString& key) {
    return rowWithKey(sheetLayouts(), key);
}

tl::unexpected<Error> unknownLayout(const QString& key, const QString& file) {
    return fail(ErrorCode::Unsupported, Tr::tr("There is no layout \"%1\".").arg(key), file);
}

const SheetContainer* findContainer(const QString& key) {
    return rowWithKey(sheetContainers(), key);
}

} // namespace tilewright
