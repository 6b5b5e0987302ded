#pragma once

#include "app/import/terrain_sample.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace tilewright {

/// A place to try a terrain: the left button paints and the right one erases. What is painted
/// stays when the terrain changes.
class ScratchPad : public QWidget {
    Q_OBJECT

public:
    ScratchPad();

    void setTerrain(const Terrain& terrain, const QImage& sheet);
    /// Each shows something else in place of a terrain.
    void setPicture(const QImage& picture);
    void setNote(const QString& note);
    /// Null while there is no terrain.
    const TerrainSample* sample() const { return m_sample ? &*m_sample : nullptr; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// Where the sample's top left corner is shown.
    QPoint origin() const;
    void strokeTo(QPointF point, Qt::MouseButtons buttons);

    std::optional<TerrainSample> m_sample;
    CellSet m_cells;
    QString m_note;
    QImage m_picture;
    QPointF m_lastPoint;
    QElapsedTimer m_clock;
    QTimer m_animation;
};

} // namespace tilewright
