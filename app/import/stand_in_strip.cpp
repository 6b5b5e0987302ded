#include "app/import/stand_in_strip.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/art/placeholders.h"
#include "core/base/tr.h"

#include <QPainter>

namespace tilewright {
namespace {

constexpr int standInSide = 24;
constexpr int standInGap = 4;

} // namespace

StandInStrip::StandInStrip() {
    describe(this, Tr::tr("Stand-ins"),
             Tr::tr("Above: a shape that the sheet lacks. Below: what stands in for it."));
    setFixedHeight(fontMetrics().height() + 2 * (standInSide + standInGap));
    hide();
}

void StandInStrip::showFor(const TerrainPictures& pictures, Family family) {
    m_standIns.clear();
    const QSize size = QSize(standInSide, standInSide) * devicePixelRatioF();
    for (int shape = 0;
         shape < std::min<qsizetype>(pictures.shapes.size(), autotile::loneTileShape); ++shape) {
        if (const ShapePictures& shown = pictures.shapes[shape]; shown.standIn)
            m_standIns.append({shapeDiagram(family, shape, size, themeColors().mutedText),
                               shown.variants[0].frames[0]});
    }
    setAccessibleDescription(Tr::tr("Shapes built from the others: %1").arg(m_standIns.size()));
    setVisible(!m_standIns.isEmpty());
    update();
}

void StandInStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(themeColors().mutedText);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop, accessibleDescription());
    const int pitch = std::min<int>(standInSide + standInGap,
                                    width() / std::max<qsizetype>(1, m_standIns.size()));
    const int side = std::max(pitch - standInGap, pitch * 6 / 7);
    QRect place(0, fontMetrics().height() + standInGap, side, side);
    for (const auto& [diagram, picture] : m_standIns) {
        const QRect below = place.translated(0, pitch);
        painter.fillRect(place, themeColors().base);
        painter.drawImage(place, diagram);
        paintChequer(painter, below);
        painter.drawImage(below, picture);
        place.translate(pitch, 0);
    }
}

} // namespace tilewright
