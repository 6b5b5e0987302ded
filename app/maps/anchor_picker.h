#pragma once

#include <QButtonGroup>
#include <QWidget>

namespace tilewright {

/// Nine buttons that choose a corner, a side or the middle.
class AnchorPicker : public QWidget {
    Q_OBJECT

public:
    AnchorPicker();

    Qt::Alignment anchor() const { return Qt::Alignment::fromInt(m_buttons.checkedId()); }

signals:
    void anchorChanged();

private:
    QButtonGroup m_buttons;
};

} // namespace tilewright
