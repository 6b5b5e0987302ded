#include "app/tools/tool_overlay.h"

#include "app/widgets/theme.h"
#include "core/edit/objects/point_values.h"
#include "core/grid/shapes/boundary.h"
#include "core/grid/shapes/cell_shift.h"
#include "core/tools/objects/object_geometry.h"
#include "core/tools/objects/object_picking.h"

#include <QPainter>

namespace tilewright {
namespace {

/// Beyond this an outline is too fine to read, and too slow to draw on every move.
constexpr std::size_t mostOutlineEdges = 20000;

/// In the map's pixels.
using Outline = QList<QLineF>;

Outline outlineInView(const Lattice& lattice, const CellSet& cells, CellRect view) {
    if (std::optional<Outline> edges = outlineLines(lattice, cells, view, mostOutlineEdges))
        return *std::move(edges);
    const QPolygonF box = lattice.shape().alternates()
                              ? QPolygonF(QRectF(lattice.pixelsOf(cells.bounds())))
                              : lattice.outlineOf(cells.bounds());
    return {{box[0], box[1]}, {box[1], box[2]}, {box[2], box[3]}, {box[3], box[0]}};
}

/// Tracing a selection that covers a huge map on every repaint would be felt.
struct TracedSelection {
    Selection selection;
    CellRect bounds;
    CellRect view;
    Outline outline;
    Lattice lattice{QSize()};

    void follow(const Selection& present, const Lattice& grid, CellRect seen) {
        if (std::exchange(selection, present) != present || lattice != grid) {
            lattice = grid;
            bounds = present->bounds();
            view = {};
        }
        if (seen = seen.intersected(bounds);
            view.intersected(seen) != seen || view.size().area() > 16 * seen.size().area()) {
            view = seen.grown(std::min(seen.width, seen.height) / 4);
            outline = outlineInView(lattice, *present, view);
        }
    }
};

class OverlayPainter {
public:
    OverlayPainter(QPainter& painter, const MapSession& session, const Viewport& viewport)
        : m_painter(painter),
          m_map(session.document().shownMap()),
          m_layer(session.currentLayer()),
          m_widget(QPointF(), viewport.widgetSize()) {
        const QPointF offset = session.seenOffsetOf(m_layer);
        m_toWidget = QTransform::fromTranslate(offset.x(), offset.y()) * viewport.mapToWidget();
        const QRectF seen = viewport.visibleRect().translated(-offset);
        m_view = m_map.lattice().cellsTouching(seen).grown(1);
    }

    CellRect view() const { return m_view; }

    void selection(const Outline& outline, CellPos shift) {
        const QList<QLineF> lines = linesOf(outline, shift);
        stroke(lines, QPen(Qt::black, 1));
        QPen dashes(Qt::white, 1, Qt::CustomDashLine, Qt::FlatCap);
        dashes.setDashPattern({4, 4});
        stroke(lines, dashes);
    }

    void mirrorLines(CellRect frame, const ToolSettings& settings) {
        const Lattice lattice = m_map.lattice();
        const QRectF box = m_map.pixelRect(frame);
        // Half way between a point and its image lies the mirror.
        const auto mirrorThrough = [&](Turn flip, QPointF from, QPointF to) {
            const CellTurn image(lattice, frame, flip);
            return m_toWidget.map(QLineF((from + image(from)) / 2, (to + image(to)) / 2));
        };
        QList<QLineF> lines;
        if (settings.mirrorHorizontally)
            lines.append(mirrorThrough(Turn::FlipHorizontally, box.topLeft(), box.bottomLeft()));
        if (settings.mirrorVertically)
            lines.append(mirrorThrough(Turn::FlipVertically, box.topLeft(), box.topRight()));
        haloed(lines, themeColors().accent);
    }

    void outlines(const QList<MapObject>& selected) {
        constexpr qsizetype mostOutlines = 500;
        QList<QRectF> boxes;
        std::vector<const MapObject*> seen;
        for (const MapObject& object : selected) {
            if (const QRectF box = m_toWidget.mapRect(object.bounds());
                m_widget.intersects(box.adjusted(-12, -12, 12, 12))) {
                boxes.append(box.adjusted(-2, -2, 2, 2));
                seen.push_back(&object);
            }
        }
        if (boxes.size() > mostOutlines) {
            m_painter.setPen(QPen(themeColors().accent, 0));
            return m_painter.drawRects(boxes);
        }
        m_painter.setRenderHint(QPainter::Antialiasing);
        for (const MapObject* object : seen) {
            const QPainterPath outline = seenOutlineOf(*object, m_toWidget, 9);
            m_painter.strokePath(outline, QPen(halo, 4));
            m_painter.strokePath(outline, QPen(themeColors().accent, 2));
        }
        m_painter.setRenderHint(QPainter::Antialiasing, false);
    }

    void handles(const QList<MapObject>& selected, bool withPointValues) {
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(QPen(themeColors().accent, 1.5));
        m_painter.setBrush(Qt::white);
        if (const std::optional<QLineF> arm = rotationArmOf(selected, m_toWidget.m11())) {
            m_painter.drawLine(m_toWidget.map(*arm));
            m_painter.drawEllipse(m_toWidget.map(arm->p2()), 4.5, 4.5);
        }
        if (selected.size() == 1) {
            for (const QPointF handle : m_toWidget.map(handlesOf(selected.first())))
                m_painter.drawRoundedRect(QRectF(handle - QPointF(3.5, 3.5), QSizeF(7, 7)), 1.5,
                                          1.5);
        }
        if (selected.size() == 1 && withPointValues) {
            for (const PointRun& run : pointRunsOf(m_map.tileset, selected.first())) {
                for (const QPointF point : run.points)
                    m_painter.drawEllipse(m_toWidget.map(point - offsetOf(m_map, m_layer)), 4, 4);
            }
        }
        m_painter.setRenderHint(QPainter::Antialiasing, false);
    }

    void hints(const ToolHints& hints) {
        QList<QLineF> lines = linesOf(outlineInView(m_map.lattice(), hints.outline, m_view), {});
        for (const QPolygonF& guide : hints.guides) {
            for (qsizetype index = 1; index < guide.size(); ++index)
                lines.append(m_toWidget.map(QLineF(guide[index - 1], guide[index])));
        }
        haloed(lines, Qt::white);
    }

    void caption(const QString& text, QPointF pointer) {
        QRectF box(pointer + QPointF(16, 16), m_painter.fontMetrics().size(0, text) + QSize(14, 6));
        box.moveTo(qBound(0.0, box.x(), std::max(m_widget.right() - box.width(), 0.0)),
                   qBound(0.0, box.y(), std::max(m_widget.bottom() - box.height(), 0.0)));
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(themeColors().border);
        m_painter.setBrush(themeColors().raised);
        m_painter.drawRoundedRect(box, 5, 5);
        m_painter.setPen(themeColors().text);
        m_painter.drawText(box, Qt::AlignCenter, text);
    }

private:
    static constexpr QColor halo{0, 0, 0, 110};

    QList<QLineF> linesOf(const Outline& outline, CellPos shift) const {
        const QPointF offset = pixelsOfStep(m_map.lattice(), shift);
        QList<QLineF> lines;
        for (const QLineF& edge : outline)
            lines.append(m_toWidget.map(edge.translated(offset)));
        return lines;
    }

    void stroke(const QList<QLineF>& lines, const QPen& pen) {
        m_painter.setPen(pen);
        m_painter.drawLines(lines);
    }

    /// Readable on any art. The halo is made of hairlines, which draw far faster than a wide pen.
    void haloed(const QList<QLineF>& lines, const QColor& color) {
        for (const int side : {-1, 1}) {
            m_painter.translate(side, side);
            stroke(lines, QPen(halo, 1));
            m_painter.translate(-side, -side);
        }
        stroke(lines, QPen(color, 1));
    }

    QPainter& m_painter;
    const Map& m_map;
    LayerId m_layer;
    QRectF m_widget;
    QTransform m_toWidget;
    CellRect m_view;
};

} // namespace

void paintToolOverlay(QPainter& painter, const MapSession& session, const Viewport& viewport,
                      const Toolbox& toolbox, const ToolHints& hints, const ToolHost& host) {
    const ToolSettings& settings = host.settings();
    painter.save();
    OverlayPainter overlay(painter, session, viewport);
    const Selection& selection = session.document().selection();
    auto& traced = session.data<TracedSelection>();
    if (selection) {
        const Lattice lattice = session.document().shownMap().lattice();
        traced.follow(selection, lattice,
                      overlay.view().translated(-lattice.moved({}, hints.selectionShift)));
        overlay.selection(traced.outline, hints.selectionShift);
    }
    if (usesInk(toolbox.kind()) && (settings.mirrorHorizontally || settings.mirrorVertically))
        overlay.mirrorLines(selection ? traced.bounds : session.map().bounds(), settings);
    const QList<MapObject>& objects = session.data<SelectedObjects>().among(
        session.document().shownMap(), session.currentLayer(), session.selectedObjects());
    overlay.outlines(objects);
    if (toolbox.kind() == ToolKind::SelectObjects)
        overlay.handles(objects, host.showsReferences());
    overlay.hints(hints);
    if (!hints.caption.isEmpty() && toolbox.pointer())
        overlay.caption(hints.caption, viewport.toWidget(toolbox.pointer()->position));
    painter.restore();
}

} // namespace tilewright
