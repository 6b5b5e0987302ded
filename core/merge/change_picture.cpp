#include "core/merge/change_picture.h"

#include "core/edit/map/relocation.h"
#include "core/formats/image/picture_file.h"
#include "core/render/region_renderer.h"

#include <QPainter>

namespace tilewright {
namespace {

constexpr QRgb changesBackdrop = 0xff1c1e24;

CellRect changedPart(const MapChanges& changes) {
    constexpr int context = 8;
    const Map& map = changes.after;
    CellRect part = changes.allCells().bounds();
    for (const MapChanges::Object& object : changes.objects) {
        for (const std::optional<QRectF>& box : {object.before, object.after}) {
            if (box)
                part = part.united(map.lattice().cellsTouching(*box));
        }
    }
    // Even, so that staggered rows keep their parity.
    part = part.isEmpty() ? part : part.grown(context).intersected(map.bounds());
    return part.isEmpty()
               ? map.bounds()
               : CellRect::fromEdges(part.x & ~1, part.y & ~1, part.right(), part.bottom());
}

class ChangePainter {
public:
    ChangePainter(const MapChanges& changes, Map MapChanges::* version, CellRect part, QSize box)
        : m_changes(changes), m_map(changes.*version), m_isBefore(version == &MapChanges::before) {
        m_shown = reframed(m_map, part).value_or(m_map);
        m_shown.worldOffset =
            m_shown.worldOffset + m_map.inWorld(part.topLeft()) - m_shown.inWorld({});
        m_box = box.boundedTo(m_shown.pixelSize());
        m_corner = m_map.lattice().originOf(part.topLeft()) - m_shown.lattice().originOf({});
    }

    QImage paint(Task& task) {
        const QImage art =
            renderThumbnail(m_shown, *atlasForPicture(m_shown, nullptr, task), m_box);
        const double scale = double(art.width()) / m_shown.pixelSize().width();
        m_toPicture = QTransform::fromScale(scale, scale).translate(-m_corner.x(), -m_corner.y());
        QImage bright(art.size(), QImage::Format_RGB32);
        bright.fill(changesBackdrop);
        QPainter(&bright).drawImage(0, 0, art);

        QImage picture = bright;
        QPainter painter(&picture);
        QColor veil(changesBackdrop);
        veil.setAlpha(150);
        painter.fillRect(picture.rect(), veil);
        // The rim of each figure is laid down first, and the inside of all then covers the seams.
        for (const bool isRim : {true, false}) {
            forEachFigure([&](const QPolygonF& figure, QRgb color) {
                painter.setPen(
                    isRim ? QPen(QColor(color), 5, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin)
                          : QPen(Qt::NoPen));
                painter.setBrush(isRim ? QBrush() : QBrush(bright));
                painter.drawPolygon(m_toPicture.map(figure));
            });
        }
        painter.end();
        return picture;
    }

private:
    /// Runs of changed cells, and the boxes of changed objects.
    void forEachFigure(const auto& visit) const {
        const Lattice lattice = m_map.lattice();
        for (std::size_t kind = 0; kind < changeColors.size(); ++kind) {
            CellRect run;
            const auto finishRun = [&] {
                if (!run.isEmpty())
                    visit(run.width == 1 ? lattice.outlineOf(run.topLeft())
                                         : lattice.outlineOf(run),
                          changeColors[kind]);
            };
            m_changes.cells[kind].forEach([&](CellPos pos) {
                if (pos != CellPos{run.right(), run.y} || lattice.shape().alternates()) {
                    finishRun();
                    run = {pos.x, pos.y, 0, 1};
                }
                run = {run.x, run.y, run.width + 1, 1};
            });
            finishRun();
        }
        // A point has no extent.
        const double least = m_map.tileSize.height() / 4.0;
        for (const MapChanges::Object& object : m_changes.objects) {
            if (const std::optional<QRectF>& box = m_isBefore ? object.before : object.after)
                visit(
                    QPolygonF(box->isEmpty() ? box->adjusted(-least, -least, least, least) : *box),
                    changeColors[static_cast<std::size_t>(object.kind)]);
        }
    }

    const MapChanges& m_changes;
    const Map& m_map;
    bool m_isBefore;
    Map m_shown;
    QSize m_box;
    /// The pixel of `m_map` at which `m_shown` begins.
    QPoint m_corner;
    QTransform m_toPicture;
};

} // namespace

QImage pictureOfChanges(const MapChanges& changes, Task& task) {
    constexpr int gap = 16;
    constexpr QSize box(2048, 2048);
    const CellRect part = changedPart(changes);
    const QImage before = ChangePainter(changes, &MapChanges::before, part, box).paint(task);
    const QImage after = ChangePainter(changes, &MapChanges::after, part, box).paint(task);
    QImage picture(before.width() + gap + after.width(), std::max(before.height(), after.height()),
                   QImage::Format_ARGB32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.drawImage(0, 0, before);
    painter.drawImage(before.width() + gap, 0, after);
    painter.end();
    return picture;
}

} // namespace tilewright
