#include "core/import/sheet_import.h"

#include "core/art/sheet_image.h"
#include "core/art/sprites.h"
#include "core/art/terrain_pictures.h"
#include "core/base/tr.h"
#include "core/collision/collision_edits.h"
#include "core/import/file_animation.h"

#include <QFileInfo>

namespace tilewright {
namespace {

constexpr double fillVariantWeight = 0.15;
/// RPG Maker's water moves every 30 ticks at 60 a second.
constexpr int makerFrameMilliseconds = 500;

QString nameForImport(const SheetImport& request) {
    const QString given = request.name.trimmed();
    const QString name = given.isEmpty() ? QFileInfo(request.image.path).completeBaseName() : given;
    return name.isEmpty() ? Tr::tr("Terrain") : name;
}

template <typename Named>
QString freeName(const QString& wanted, const QList<Named>& taken) {
    QString name = wanted;
    for (int number = 2; std::ranges::find(taken, name, &Named::name) != taken.end(); ++number)
        name = QStringLiteral("%1 (%2)").arg(wanted, QString::number(number));
    return name;
}

/// Whether two tiles are transparent in the same pixels and near in their mean colour.
bool couldBeVariants(const QImage& sheet, QRect first, QRect second) {
    constexpr int nearEnough = 24;
    std::array<qint64, 3> drift{};
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            const QRgb a = sheet.pixel(first.topLeft() + QPoint(x, y));
            const QRgb b = sheet.pixel(second.topLeft() + QPoint(x, y));
            if ((qAlpha(a) == 0) != (qAlpha(b) == 0))
                return false;
            drift[0] += qRed(a) - qRed(b);
            drift[1] += qGreen(a) - qGreen(b);
            drift[2] += qBlue(a) - qBlue(b);
        }
    }
    return std::ranges::all_of(drift, [&](qint64 sum) {
        return std::abs(sum) <= qint64{nearEnough} * first.width() * first.height();
    });
}

/// LPC sheets keep more fill tiles in their last row, unless they put something else there.
void addFillVariants(Terrain& terrain, const SheetBlock& block, const QImage& sheet) {
    if (block.layout.family != Family::Corner || terrain.art.layout == customLayoutKey)
        return;
    const int fill = terrain.shapeCount() - 1;
    std::optional<QRect> first;
    for (const LayoutSlot& slot : block.layout.tiles) {
        if (slot.role != SlotRole::Shape || autotile::shapeOf(Family::Corner, slot.mask) != fill)
            continue;
        const QRect tile = terrain.art.grid.tileRect(block.origin + slot.pos);
        if (!first)
            first = tile;
        else if (sheet.rect().contains(tile) && couldBeVariants(sheet, *first, tile))
            terrain.art.tiles.append({fill, block.origin + slot.pos, fillVariantWeight, {}});
    }
}

WallRole wallRoleIn(const QString& container, const SheetBlock& block) {
    if (container == u"vx_a3")
        return block.origin.row % 4 == 0 ? WallRole::Roof : WallRole::Wall;
    if (container == u"vx_a4")
        return block.layout.family == Family::Wall ? WallRole::Side : WallRole::Top;
    return WallRole::None;
}

/// Water runs into any waterfall of its sheet without a shore, and the other way round.
void joinWaterfalls(Tileset& tileset, const QList<TerrainId>& ids) {
    for (const TerrainId fall : ids) {
        if (tileset.terrain(fall)->family != Family::Waterfall)
            continue;
        for (const TerrainId other : ids) {
            Terrain& water = *tileset.editTerrain(other);
            if (other == fall || water.art.frames == 1)
                continue;
            if (water.family != Family::Waterfall)
                water.joins.terrains.append(fall);
            tileset.editTerrain(fall)->joins.terrains.append(other);
        }
    }
}

Result<TileSheet> plainSheetOf(const SheetImport& request, const QImage& sheet) {
    TileSheet plain;
    // A name that is given with terrains is theirs.
    plain.name = request.plan.blocks.isEmpty() || request.image.path.isEmpty()
                     ? nameForImport(request)
                     : QFileInfo(request.image.path).completeBaseName();
    if (!request.sheetName.isEmpty())
        plain.name = request.sheetName;
    plain.image = request.image;
    plain.image.colorKey = request.plan.colorKey;
    plain.grid = request.plan.grid;
    plain.tileCount = plain.grid.tilesIn(sheet.size());
    plain.scaleToCell = true;
    if (plain.tileCount.isEmpty() || plain.tileCount.width() > limits::sheetColumns ||
        plain.tileCount.height() > limits::sheetRows) {
        return fail(ErrorCode::InvalidArgument,
                    Tr::tr("A sheet has from 1x1 to %1x%2 tiles. Choose another tile size.")
                        .arg(limits::sheetColumns)
                        .arg(limits::sheetRows),
                    request.image.path);
    }
    return plain;
}

ImageSource keyedSource(const SheetImport& request) {
    ImageSource image = request.image;
    image.colorKey = request.plan.colorKey;
    return image;
}

Result<SheetId> addOrReuseSheet(Tileset& tileset, const SheetImport& request, const QImage& sheet,
                                const std::optional<FileAnimation>& animation) {
    TW_ASSIGN(TileSheet plain, plainSheetOf(request, sheet));
    auto same = std::ranges::find_if(tileset.sheets, [&](const TileSheet& known) {
        return firstFrameOf(known.image) == plain.image && known.grid == plain.grid;
    });
    if (same == tileset.sheets.end()) {
        plain.name = freeName(plain.name, tileset.sheets);
        TW_TRY(tileset.addSheet(plain));
        same = std::prev(tileset.sheets.end());
    }
    // The file's frames may have changed since.
    dropFileFrames(*same);
    if (animation)
        animation->animate(*same);
    return same->id;
}

/// The one tile of a ground.
QImage fillOf(const Terrain& ground, const QImage& sheet) {
    const ImageSource& image = ground.art.image;
    const QImage source = image.path.isEmpty() ? loadImage(image).value_or(QImage()) : sheet;
    return source.copy(ground.art.grid.tileRect(ground.art.origin));
}

int addOrReuseStamp(Tileset& tileset, NamedStamp stamp) {
    const auto same = std::ranges::find(tileset.stamps, stamp.rows, &NamedStamp::rows);
    const auto index = static_cast<int>(same - tileset.stamps.begin());
    if (same == tileset.stamps.end()) {
        stamp.name = freeName(stamp.name, tileset.stamps);
        tileset.stamps.append(stamp);
    }
    return index;
}

NamedStamp stampOfThing(const FoundThing& thing, SheetId sheet, const QString& name) {
    const QRect extent = thing.extent();
    NamedStamp stamp{name, QList<QList<Cell>>(extent.height())};
    for (const TilePos tile : thing.tiles) {
        QList<Cell>& row = stamp.rows[tile.row - extent.y()];
        row.resize(tile.column - extent.x());
        row.append(Cell::ofTile({sheet, tile}));
    }
    return stamp;
}

Result<ImportedIds> importSprite(Tileset& tileset, const SheetImport& request, QSize size) {
    ImportedIds ids;
    TW_ASSIGN(const auto animation,
              FileAnimation::read(keyedSource(request), {size}, ids.warnings));
    SpritePicture picture{keyedSource(request), {{QRect({}, size), 0}}};
    if (animation) {
        picture = {animation->source(), {}};
        for (const TimedFrame step : animation->steps())
            picture.steps.append({QRect({0, step.frame * size.height()}, size), step.milliseconds});
    }
    TW_ASSIGN(const TileRef tile, addSprite(tileset, picture));
    ids.stamps = {addOrReuseStamp(tileset, {nameForImport(request), {{Cell::ofTile(tile)}}})};
    return ids;
}

} // namespace

Terrain terrainOfBlock(const SheetBlock& block, const ImageSource& image, const SheetGrid& grid) {
    const SheetLayout& layout = block.layout;
    Terrain terrain;
    terrain.family = layout.family;
    terrain.art.image = image;
    terrain.art.grid = grid;
    terrain.art.layout = layout.key;
    terrain.art.origin = block.origin;
    terrain.art.frames = block.frames;
    if (block.frames == 3 && layout.swings)
        terrain.frameOrder = {0, 1, 2, 1};
    if (block.frames == 3 && (layout.swings || layout.family == Family::Waterfall))
        terrain.frameMilliseconds = makerFrameMilliseconds;
    if (const SheetLayout* builtIn = findLayout(layout.key); builtIn && *builtIn == layout)
        return terrain;

    terrain.art.layout = customLayoutKey;
    terrain.art.origin = {};
    terrain.art.frameStep = layout.frameStep();
    for (const LayoutSlot& slot : layout.tiles) {
        const TilePos pos = block.origin + slot.pos;
        const int shape = autotile::shapeOf(layout.family, slot.mask);
        const bool isVariant = layout.key == customLayoutKey &&
                               std::ranges::count(terrain.art.tiles, shape, &ShapeTile::shape) > 0;
        if (slot.role == SlotRole::Shape)
            terrain.art.tiles.append({shape, pos, isVariant ? fillVariantWeight : 1, {}});
        else if (slot.role == SlotRole::Icon && layout.family == Family::Blob)
            terrain.art.tiles.append({autotile::loneTileShape, pos, 1, {}});
    }
    return terrain;
}

QList<Terrain> terrainsOf(const SheetImport& request, const QImage& sheet) {
    const SheetPlan& plan = request.plan;
    const ImageSource image = keyedSource(request);
    const QString name = nameForImport(request);
    QList<Terrain> terrains;
    for (const SheetBlock& block : plan.blocks) {
        Terrain terrain = terrainOfBlock(block, image, plan.grid);
        terrain.name =
            plan.blocks.size() == 1 ? name : name + u' ' + QString::number(terrains.size() + 1);
        if (const QString own = request.choices.value(terrains.size()).name.trimmed();
            !own.isEmpty())
            terrain.name = own;
        terrain.loneTile = request.loneTile && terrain.family == Family::Blob;
        terrain.maker.wallRole = wallRoleIn(plan.layout, block);
        addFillVariants(terrain, block, sheet);
        terrains.append(terrain);
    }
    return terrains;
}

Terrain readyToPaint(Terrain terrain, const SheetImport& request, const QImage& sheet) {
    if (placeOf(terrain))
        setPlace(terrain, request.place.value_or(fittingPlace(terrain, sheet)));
    if (!request.apart) {
        const auto pictures =
            assembleTerrain(terrain, sheet, terrain.art.grid.tileSize, terrain.family);
        terrain.meeting = pictures ? fittingMeeting(terrain, *pictures) : Meeting::Ground;
    }
    return terrain;
}

Result<QList<Terrain>> animatedTerrainsOf(const SheetImport& request, const QImage& sheet) {
    QStringList unheard;
    TW_ASSIGN(const auto animation,
              FileAnimation::read(keyedSource(request), request.plan.grid, unheard));
    QList<Terrain> terrains = terrainsOf(request, sheet);
    for (Terrain& terrain : terrains) {
        if (animation)
            animation->animate(terrain);
    }
    return terrains;
}

Result<ImportedIds> importSheet(Tileset& tileset, const SheetImport& request, const QImage& sheet) {
    if (request.isSprite)
        return importSprite(tileset, request, sheet.size());
    TW_TRY(checkGrid(request.plan.grid, request.image.path));
    Tileset grown = tileset;
    ImportedIds ids;
    TW_ASSIGN(const auto animation,
              FileAnimation::read(keyedSource(request), request.plan.grid, ids.warnings));
    QList<Terrain> grounds;
    for (const Terrain& asDrawn : terrainsOf(request, sheet)) {
        Terrain terrain = readyToPaint(asDrawn, request, sheet);
        const TerrainChoice choice = request.choices.value(ids.terrains.size());
        if (choice.place)
            setPlace(terrain, *choice.place);
        const auto ground = request.addsGround || choice.addsGround
                                ? groundDrawnInto(terrain, sheet)
                                : std::nullopt;
        if (ground && std::ranges::none_of(grounds, [&](const Terrain& other) {
                return fillOf(other, sheet) == fillOf(*ground, sheet);
            }))
            grounds.append(*ground);
        if (animation)
            animation->animate(terrain);
        terrain.name = freeName(terrain.name, grown.terrains);
        TW_ASSIGN(const TerrainId id, grown.addTerrain(terrain));
        ids.terrains.append(id);
    }
    joinWaterfalls(grown, ids.terrains);
    for (Terrain& ground : grounds) {
        ground.name = freeName(ground.name, grown.terrains);
        TW_TRY(grown.addTerrain(ground));
        grown.terrains.move(grown.terrains.size() - 1, tileset.terrains.size());
    }
    if (request.plainTiles || ids.terrains.isEmpty() || !request.things.isEmpty()) {
        TW_ASSIGN(ids.sheet, addOrReuseSheet(grown, request, sheet, animation));
        for (const FoundThing& thing : request.things) {
            const QString numbered =
                grown.sheet(*ids.sheet)->name + u' ' + QString::number(ids.stamps.size() + 1);
            const QString name = thing.name.trimmed().isEmpty() ? numbered : thing.name.trimmed();
            ids.stamps.append(addOrReuseStamp(grown, stampOfThing(thing, *ids.sheet, name)));
        }
    }
    tileset = grown;
    return ids;
}

void takeArt(Terrain& terrain, const Terrain& from) {
    if (terrain.art.frames != from.art.frames) {
        terrain.frameOrder = from.frameOrder;
        terrain.frameMilliseconds = from.frameMilliseconds;
    }
    if (terrain.art.image.isNull())
        terrain.meeting = from.meeting;
    const QSize formerTileSize = std::exchange(terrain.art, from.art).grid.tileSize;
    carryCollision(terrain, std::exchange(terrain.family, from.family), formerTileSize);
}

} // namespace tilewright
