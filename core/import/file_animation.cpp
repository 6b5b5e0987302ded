#include "core/import/file_animation.h"

#include "core/art/terrain_pictures.h"
#include "core/base/tr.h"

#include <numeric>

namespace tilewright {

Result<std::optional<FileAnimation>>
FileAnimation::read(const ImageSource& source, const SheetGrid& grid, QStringList& warnings) {
    // A file that cannot be read is reported where its pixels are needed.
    const ImageFacts facts = readImageFacts(source).value_or(ImageFacts());
    if (facts.animation.isEmpty())
        return std::nullopt;
    const int pitch = grid.tileSize.height() + grid.spacing;
    const int rows = (facts.size.height() + pitch - 1) / pitch;
    FileAnimation animation;
    animation.m_grid = grid;
    animation.m_source = source;
    const int height = animation.m_source.frameHeight = rows * pitch;
    const int frames = animation.m_source.frames = std::min(
        {facts.frames, limits::frames, limits::sheetRows / rows, limits::imageSide / height,
         static_cast<int>(limits::imagePixels / facts.size.width() / height)});
    if (frames < facts.frames) {
        warnings.append(Error{ErrorCode::TooLarge,
                              Tr::tr("Only the first %1 of its %2 frames are used.")
                                  .arg(std::max(1, frames))
                                  .arg(facts.frames),
                              source.path}
                            .text());
    }
    if (frames < 2)
        return std::nullopt;
    animation.m_steps = facts.animation;
    animation.m_steps.removeIf([frames](TimedFrame step) { return step.frame >= frames; });
    TW_ASSIGN(animation.m_pixels, loadImage(animation.m_source));
    return animation;
}

int FileAnimation::rowsOfFrame() const {
    return m_source.frameHeight / (m_grid.tileSize.height() + m_grid.spacing);
}

bool FileAnimation::changes(TilePos tile) const {
    const QImage first = m_pixels.copy(m_grid.tileRect(tile));
    for (int frame = 1; frame < m_source.frames; ++frame) {
        if (m_pixels.copy(m_grid.tileRect(tile + TilePos{0, frame * rowsOfFrame()})) != first)
            return true;
    }
    return false;
}

void FileAnimation::animate(Terrain& terrain) const {
    TerrainArt& art = terrain.art;
    const auto slotChanges = [&](const LayoutSlot& slot) { return changes(art.origin + slot.pos); };
    if (art.frames > 1 ||
        std::ranges::none_of(layoutOf(terrain).value_or(SheetLayout()).tiles, slotChanges))
        return;
    art.image = m_source;
    art.frames = m_source.frames;
    art.frameStep = {0, rowsOfFrame()};
    setFrameTimes(terrain, m_steps);
}

void FileAnimation::animate(TileSheet& sheet) const {
    const QSize count = m_grid.tilesIn({m_pixels.width(), m_source.frameHeight});
    for (int row = 0; row < count.height(); ++row) {
        for (int column = 0; column < count.width(); ++column) {
            if (!changes({column, row}))
                continue;
            QList<TileFrame>& frames = sheet.tiles[{column, row}].animation = {};
            for (const TimedFrame step : m_steps)
                frames.append({{column, row + step.frame * rowsOfFrame()}, step.milliseconds});
            sheet.image = m_source;
            sheet.tileCount = m_grid.tilesIn(m_pixels.size());
        }
    }
}

ImageSource firstFrameOf(const ImageSource& source) {
    return {source.path, source.embedded, source.colorKey};
}

void dropFileFrames(TileSheet& sheet) {
    if (sheet.image.frames == 1)
        return;
    const int rows = sheet.grid.tilesIn({0, sheet.image.frameHeight}).height();
    sheet.image = firstFrameOf(sheet.image);
    sheet.tileCount.setHeight(rows);
    for (TileData& tile : sheet.tiles) {
        if (std::ranges::any_of(tile.animation,
                                [rows](TileFrame frame) { return frame.pos.row >= rows; }))
            tile.animation.clear();
    }
    sheet.tiles.removeIf([](auto tile) { return tile.value() == TileData(); });
}

Result<Tileset> withFramesOfFile(Tileset tileset, const QString& path, Task& task) {
    QStringList warnings;
    std::optional<std::pair<ImageSource, SheetGrid>> read;
    std::optional<FileAnimation> animation;
    const auto animate = [&](auto& item, const ImageSource& image,
                             const SheetGrid& grid) -> Result<void> {
        if (const std::pair wanted(image, grid); std::exchange(read, wanted) != wanted) {
            TW_ASSIGN(animation, FileAnimation::read(image, grid, warnings));
        }
        if (animation)
            animation->animate(item);
        return task.advance(0);
    };
    for (Terrain& terrain : tileset.terrains) {
        TerrainArt& art = terrain.art;
        if (art.image.path != path)
            continue;
        if (art.image.frames > 1) {
            art.image = firstFrameOf(art.image);
            art.frames = 1;
            art.frameStep = {};
            terrain.frameOrder.clear();
        }
        TW_TRY(animate(terrain, art.image, art.grid));
    }
    for (TileSheet& sheet : tileset.sheets) {
        if (sheet.image.path != path)
            continue;
        dropFileFrames(sheet);
        TW_TRY(animate(sheet, sheet.image, sheet.grid));
    }
    for (const QString& warning : std::as_const(warnings))
        task.warn(warning);
    return tileset;
}

void setFrameTimes(Terrain& terrain, const QList<TimedFrame>& steps) {
    // Each step becomes a frame of every tile in an export, so times are rounded before they
    // come to very many.
    constexpr int mostSteps = 2 * limits::frames;
    int unit = 0;
    int total = 0;
    for (const TimedFrame step : steps) {
        unit = std::gcd(unit, step.milliseconds);
        total += step.milliseconds;
    }
    if (total > unit * mostSteps)
        unit = std::max(std::ranges::min(steps, {}, &TimedFrame::milliseconds).milliseconds / 2,
                        total / mostSteps);
    terrain.frameMilliseconds = unit;
    terrain.frameOrder.clear();
    const QList<int> eachOnce = terrain.playedFrames();
    for (const TimedFrame step : steps)
        terrain.frameOrder +=
            QList<int>(std::max(1, (step.milliseconds + unit / 2) / unit), step.frame);
    if (terrain.frameOrder == eachOnce)
        terrain.frameOrder.clear();
}

} // namespace tilewright
