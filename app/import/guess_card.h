#pragma once

#include "app/import/sheet_reading.h"

#include <QAbstractButton>

namespace tilewright {

/// One of the detector's guesses: a painted patch, the layout's name and a line of detail.
class GuessCard : public QAbstractButton {
    Q_OBJECT

public:
    GuessCard(const SheetReading& reading, const SheetPlan& plan);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_picture;
    QString m_detail;
};

} // namespace tilewright
