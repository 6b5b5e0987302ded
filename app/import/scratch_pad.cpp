#include "app/import/scratch_pad.h"

#include "app/widgets/controls.h"
#include "app/widgets/flat_parts.h"
#include "app/widgets/theme.h"
#include "app/widgets/thumbnail.h"
#include "core/base/tr.h"

#include <QMouseEvent>
#include <QPainterPath>

namespace tilewright {
namespace {

constexpr CellSize padCells{48, 12};
constexpr int padCellSide = 32;

} // namespace

ScratchPad::ScratchPad() {
    describe(this, Tr::tr("Scratch pad"),
             Tr::tr("Paint with the left button, erase with the right."));
    setFixedHeight(5 * padCellSide + 16);
    setMinimumWidth(8 * padCellSide);
    setCursor(Qt::CrossCursor);
    const QString indent((padCells.width - 14) / 2, u' ');
    m_cells = cellsOfPattern({"", "", "", "", indent + " ####    #  #", indent + "####### ###  ",
                              indent + "## ####  #  ##", indent + "#####  #### ##", ""});
    m_clock.start();
    connect(&m_animation, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void ScratchPad::setTerrain(const Terrain& terrain, const QImage& sheet) {
    m_sample.emplace(terrain, sheet, TerrainSample::sideNear(terrain, padCellSide), padCells)
        .paint(m_cells, true);
    m_animation.stop();
    if (terrain.art.frames > 1)
        m_animation.start(terrain.frameMilliseconds);
    update();
}

void ScratchPad::setPicture(const QImage& picture) {
    setNote({});
    m_picture = picture;
}

void ScratchPad::setNote(const QString& note) {
    m_picture = {};
    m_sample.reset();
    m_animation.stop();
    m_note = note;
    update();
}

QPoint ScratchPad::origin() const {
    const QSize spare = size() - (m_sample ? m_sample->map().pixelSize() : size());
    return {spare.width() / 2, spare.height() / 2};
}

void ScratchPad::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColors& colors = themeColors();
    QPainter painter(this);
    flat::drawBox(painter, rect(), colors.base, colors.border, 6);
    if (!m_sample) {
        paintThumbnail(painter, rect().adjusted(8, 8, -8, -8), m_picture);
        painter.setPen(colors.mutedText);
        painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_note);
        return;
    }
    QPainterPath inside;
    inside.addRoundedRect(rect().adjusted(1, 1, -1, -1), 5, 5);
    painter.setClipPath(inside);
    paintChequer(painter, rect());
    painter.drawImage(origin(), m_sample->render(m_clock.elapsed()));
}

void ScratchPad::mousePressEvent(QMouseEvent* event) {
    m_lastPoint = event->position();
    strokeTo(event->position(), event->buttons());
}

void ScratchPad::mouseMoveEvent(QMouseEvent* event) {
    strokeTo(event->position(), event->buttons());
}

void ScratchPad::strokeTo(QPointF point, Qt::MouseButtons buttons) {
    if (!m_sample || !(buttons & (Qt::LeftButton | Qt::RightButton)))
        return;
    const QLineF stroke(std::exchange(m_lastPoint, point), point);
    const int steps = 1 + static_cast<int>(stroke.length() / 4);
    CellSet cells;
    for (int step = 1; step <= steps; ++step) {
        const CellPos cell = m_sample->map().cellAt(stroke.pointAt(1.0 * step / steps) - origin());
        cells.add(CellRect::at(cell).intersected(m_sample->map().bounds()));
    }
    const bool fills = buttons.testFlag(Qt::LeftButton);
    if (fills)
        m_cells.unite(cells);
    else
        m_cells.subtract(cells);
    m_sample->paint(cells, fills);
    update();
}

} // namespace tilewright
