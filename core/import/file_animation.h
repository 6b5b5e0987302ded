#pragma once

#include "core/art/sheet_image.h"
#include "core/base/task.h"
#include "core/model/tileset.h"

namespace tilewright {

/// The frames of an Aseprite file as one tall image, and the animation of what changes in them.
class FileAnimation {
public:
    /// Nothing for a still picture. Frames that do not fit in an image are left out, and said so
    /// in `warnings`.
    [[nodiscard]] static Result<std::optional<FileAnimation>>
    read(const ImageSource& source, const SheetGrid& grid, QStringList& warnings);

    const ImageSource& source() const { return m_source; }
    /// As `loadImage` gives it.
    const QImage& pixels() const { return m_pixels; }
    const QList<TimedFrame>& steps() const { return m_steps; }

    /// Each leaves alone what is the same in every frame. A terrain that has its frames side by
    /// side in the sheet keeps those.
    void animate(Terrain& terrain) const;
    void animate(TileSheet& sheet) const;

private:
    bool changes(TilePos tile) const;
    int rowsOfFrame() const;

    ImageSource m_source;
    SheetGrid m_grid;
    QImage m_pixels;
    QList<TimedFrame> m_steps;
};

ImageSource firstFrameOf(const ImageSource& source);
/// Takes away the frames that a sheet has from its file, and leaves its first.
void dropFileFrames(TileSheet& sheet);

/// Animates the terrains and sheets that were made of this file afresh, as it is now.
[[nodiscard]] Result<Tileset> withFramesOfFile(Tileset tileset, const QString& path, Task& task);

/// A terrain has one time for all its steps, so a frame that lasts longer is played several times.
void setFrameTimes(Terrain& terrain, const QList<TimedFrame>& steps);

} // namespace tilewright
