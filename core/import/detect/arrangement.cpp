#include "core/import/detect/arrangement.h"

namespace tilewright {
namespace {

constexpr int mostBlocks = 1024;

double areaOf(QSize size) {
    return static_cast<double>(size.width()) * size.height();
}

Arrangement packing(const LayoutProbe& probe, QRect tiles, QPoint shift, int gap) {
    const QSize size = probe.layout().size;
    const QSize step = size + QSize(gap, gap);
    const QSize count((tiles.width() - shift.x() + gap) / step.width(),
                      (tiles.height() - shift.y() + gap) / step.height());
    Arrangement packed{probe.layout().key, nullptr, {}, 0, !shift.isNull() || gap > 0};
    if (areaOf(count) > mostBlocks)
        return packed;
    for (int row = 0; row < count.height(); ++row) {
        for (int column = 0; column < count.width(); ++column) {
            packed.blocks.append({&probe,
                                  {tiles.x() + shift.x() + column * step.width(),
                                   tiles.y() + shift.y() + row * step.height()}});
        }
    }
    packed.spare = 1 - areaOf(count) * areaOf(size) / areaOf(tiles.size());
    return packed;
}

} // namespace

QList<Arrangement> packingsOf(const LayoutProbe& probe, QRect tiles, const SheetHints& hints) {
    const QSize size = probe.layout().size;
    if (hints.at) {
        const QSize whole = probe.layout().sizeWithFrames(hints.frames.value_or(1));
        if (!tiles.contains(QRect(QPoint(hints.at->column, hints.at->row), whole)))
            return {};
        return {{probe.layout().key, nullptr, {{&probe, *hints.at}}, 0, false}};
    }
    const QSize spare(tiles.width() % size.width(), tiles.height() % size.height());
    QList<Arrangement> packings{packing(probe, tiles, {}, 0)};
    for (const QPoint shift : {QPoint(1, 0), QPoint(0, 1), QPoint(1, 1)}) {
        if (shift.x() <= spare.width() && shift.y() <= spare.height())
            packings.append(packing(probe, tiles, shift, 0));
    }
    const auto endsEvenly = [](int length, int block) { return (length + 1) % (block + 1) <= 1; };
    if (endsEvenly(tiles.width(), size.width()) && endsEvenly(tiles.height(), size.height())) {
        if (const Arrangement gapped = packing(probe, tiles, {}, 1); gapped.blocks.size() > 1)
            packings.append(gapped);
    }
    packings.removeIf([](const Arrangement& packed) { return packed.blocks.isEmpty(); });
    return packings;
}

std::optional<Arrangement> arrangementOf(const SheetContainer& container, QRect tiles) {
    const QSize step = container.repeat.isValid() ? container.repeat : container.size;
    const bool fits = container.repeat.isValid()
                          ? tiles.width() % step.width() == 0 && tiles.height() % step.height() == 0
                          : tiles.size() == container.size;
    if (!fits || areaOf(tiles.size()) / areaOf(step) > mostBlocks)
        return std::nullopt;
    Arrangement arrangement{container.key, &container, {}, 0, false};
    for (const SheetBlock& block : container.blocksWithin(tiles.size())) {
        if (block.layout.family != Family::Waterfall)
            arrangement.blocks.append(
                {&probeOf(block.layout.key), block.origin + TilePos{tiles.x(), tiles.y()}});
    }
    return arrangement;
}

Arrangement arrangementOnCanvas(const SheetContainer& container) {
    const QRect tiles({}, container.size);
    Arrangement arrangement = container.blocks.size() == 1
                                  ? packing(probeOf(container.blocks[0].layout.key), tiles, {}, 0)
                                  : arrangementOf(container, tiles).value_or(Arrangement());
    arrangement.sizeOnCanvas = container.size;
    return arrangement;
}

} // namespace tilewright
