#pragma once

#include "app/rules/choice_boxes.h"
#include "app/rules/rule_focus.h"

namespace tilewright {

/// The chosen rule's pattern. A click or Space takes a place from "is" the pen to "is not" to
/// "does not matter"; with Shift its other probes stay. The right button or Delete clears it.
class PatternView : public QWidget {
    Q_OBJECT

public:
    PatternView(RuleFocus& focus, const WantedBox& pen);

    void setReach(int reach);
    QRect boxOf(CellPos place) const;
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTransform placesToWidget() const;
    std::optional<CellPos> placeAt(QPoint point) const;
    void start(CellPos place, bool clears, bool adds);
    void put(CellPos place);

    RuleFocus& m_focus;
    const WantedBox& m_pen;
    int m_reach = 1;
    CellPos m_cursor;
    /// What the present gesture writes, and whether beside other probes.
    std::optional<Probe> m_ink;
    bool m_adds = false;
    int m_gesture = 0;
};

} // namespace tilewright
