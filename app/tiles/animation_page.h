#pragma once

#include "app/state/shell.h"
#include "app/tiles/picture_table.h"
#include "app/tiles/tile_group.h"

#include <QElapsedTimer>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>
#include <QTimer>
#include <QToolButton>

namespace tilewright {

/// Edits the frames of a plain tile, or the order and speed in which a terrain plays its own.
/// For a terrain, the column of a frame's place is its number.
class AnimationPage : public QWidget {
public:
    explicit AnimationPage(Shell& shell);

    /// The first of `chosen` is edited, and all are offered as its frames.
    void display(const TileGroup& group, const QList<Cell>& chosen);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLayout* newFrameColumn();
    QImage pictureAt(TilePos pos) const;
    std::optional<TilePos> offeredAt(QPoint place) const;
    /// In rising order.
    QList<int> chosenFrames() const;
    void displayChoice();
    void addOffered();
    void removeChosen();
    void moveChosen(int by);
    void adoptListOrder();
    void setDuration(int milliseconds);
    void commit(const QString& label, const QList<TileFrame>& frames, const QList<int>& chosen,
                const QString& mergeKey = {});

    Shell& m_shell;
    TileGroup m_group;
    Cell m_tile;
    QList<TileFrame> m_frames;
    PictureTable* m_offered;
    QListWidget* m_list = new QListWidget;
    QSpinBox* m_duration;
    QList<QToolButton*> m_frameButtons;
    QLabel* m_hint;
    /// The page paints the preview in its place.
    QWidget* m_preview = new QWidget;
    QElapsedTimer m_clock;
    QTimer m_nextFrame;
};

} // namespace tilewright
