#include "core/automap/rule_layers.h"

#include "core/base/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tilewright::automap {
namespace {

bool takeRegions(const Layer& layer, RuleLayers& layers) {
    static const QRegularExpression pattern(QStringLiteral("^regions_?(input|output)?$"));
    const QRegularExpressionMatch match = pattern.match(layer.name.toLower());
    const auto* grid = layer.as<GridLayer>();
    if (!match.hasMatch() || !grid)
        return false;
    if (match.captured(1) != u"output")
        layers.inputRegions.append(&grid->cells);
    if (match.captured(1) != u"input")
        layers.outputRegions.append(&grid->cells);
    return true;
}

bool takeInputOrOutput(const Layer& layer, RuleLayers& layers) {
    static const QRegularExpression pattern(QStringLiteral("^(inputnot|input|output)([^_]*)_(.*)$"),
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(layer.name);
    const QString role = match.captured(1).toLower();
    const bool isOutput = role == u"output";
    if (!match.hasMatch() || !(layer.as<GridLayer>() || (isOutput && layer.as<ObjectLayer>())))
        return false;
    (isOutput ? layers.outputs : layers.inputs)
        .append({&layer, match.captured(2), match.captured(3), role == u"inputnot"});
    return true;
}

CellSet filledCells(const Map& map, const QList<const CellGrid*>& regions,
                    const QList<NamedLayer>& otherwise) {
    CellSet cells;
    QList<const CellGrid*> grids = regions;
    for (const NamedLayer& named : regions.isEmpty() ? otherwise : QList<NamedLayer>()) {
        if (const auto* grid = named.layer->as<GridLayer>()) {
            grids.append(&grid->cells);
            continue;
        }
        for (const MapObject& object : named.layer->as<ObjectLayer>()->objects)
            cells.add(cellsUnder(map, object).intersected(map.bounds()));
    }
    for (const CellGrid* grid : std::as_const(grids))
        grid->forEachChunk([&](ChunkPos pos, const CellGrid::Chunk& chunk) {
            CellSet::Bits bits;
            bits.fill(~0ULL);
            for (int index = 0; !chunk.uniform && index < chunkArea; ++index) {
                if (chunk.cells[index].isEmpty())
                    bits[index / chunkSide] &= ~(1ULL << index % chunkSide);
            }
            cells.add(pos, bits);
        });
    return cells;
}

/// Takes the cells that touch `start`, diagonally too, out of `left`.
CellSet takeTouching(CellSet& left, CellPos start) {
    CellSet found(start);
    left.remove(start);
    for (QList<CellPos> open{start}; !open.isEmpty();) {
        const CellPos from = open.takeLast();
        for (int index = 0; index < 9; ++index) {
            if (const CellPos next = from + CellPos{index % 3 - 1, index / 3 - 1};
                left.contains(next)) {
                left.remove(next);
                found.add(next);
                open.append(next);
            }
        }
    }
    return found;
}

} // namespace

Result<RuleLayers> sortLayers(const Map& map, const QString& path, Task& task) {
    RuleLayers layers;
    for (const Layer& layer : map.layers) {
        if (layer.name.startsWith(u"//") || layer.as<GroupLayer>() || layer.as<ImageLayer>())
            continue;
        if (layer.as<ObjectLayer>() &&
            layer.name.compare(u"rule_options", Qt::CaseInsensitive) == 0)
            layers.optionAreas += layer.as<ObjectLayer>()->objects;
        else if (!takeRegions(layer, layers) && !takeInputOrOutput(layer, layers))
            task.warn(Tr::tr("%1: layer “%2” is neither an input nor an output, and was left out.")
                          .arg(QFileInfo(path).fileName(), layer.name));
    }
    if (layers.inputs.isEmpty() || layers.outputs.isEmpty())
        return fail(ErrorCode::Malformed,
                    Tr::tr("This is no rule map. It needs layers named like input_Ground and "
                           "output_Ground."));
    return layers;
}

Result<QList<RuleRegion>> findRegions(const Map& map, const RuleLayers& layers) {
    const CellSet input = filledCells(map, layers.inputRegions, layers.inputs);
    const CellSet output = filledCells(map, layers.outputRegions, layers.outputs);
    CellSet all = input;
    all.unite(output);
    const auto tooLarge = [] {
        return fail(ErrorCode::TooLarge,
                    Tr::tr("A rule map can have at most %1 rules, which cover %2 cells in all.")
                        .arg(mostRules)
                        .arg(mostRuleCells));
    };
    if (all.count() > mostRuleCells)
        return tooLarge();
    QList<RuleRegion> regions;
    CellSet left = all;
    all.forEach([&](CellPos start) {
        if (regions.size() > mostRules || !left.contains(start))
            return;
        const CellSet cells = takeTouching(left, start);
        RuleRegion region{cells, cells, cells.bounds()};
        region.input.intersect(input);
        region.output.intersect(output);
        if (!region.input.isEmpty() && !region.output.isEmpty())
            regions.append(region);
    });
    if (regions.size() > mostRules)
        return tooLarge();
    std::ranges::sort(regions, {}, [](const RuleRegion& region) {
        return std::tuple(region.bounds.y, region.bounds.x, region.bounds.width);
    });
    return regions;
}

CellRect cellsUnder(const Map& map, const MapObject& object) {
    if (object.size.isEmpty() || !object.points.isEmpty())
        return CellRect::at(map.cellAt(object.position));
    constexpr QPointF hair{0.001, 0.001};
    QRectF pixels(object.position, object.size);
    if (object.shape == ObjectShape::Tile)
        pixels.moveBottom(object.position.y());
    return CellRect::spanning(map.cellAt(pixels.topLeft() + hair),
                              map.cellAt(pixels.bottomRight() - hair));
}

} // namespace tilewright::automap
