#pragma once

#include "core/art/tile_atlas.h"

#include <QWidget>

namespace tilewright {

/// The shapes that a sheet lacks, each as a diagram above what stands in for it.
class StandInStrip : public QWidget {
    Q_OBJECT

public:
    StandInStrip();

    /// Hides the strip when nothing is lacking.
    void showFor(const TerrainPictures& pictures, Family family);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// A diagram and a picture for each.
    QList<std::pair<QImage, QImage>> m_standIns;
};

} // namespace tilewright
