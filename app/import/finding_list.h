#pragma once

#include "app/import/sheet_reading.h"

#include <QTreeWidget>

namespace tilewright {

/// One finding of one image.
struct FindingRef {
    SheetReading* reading = nullptr;
    int index = 0;

    const Finding& finding() const { return reading->findings().all()[index]; }
    bool operator==(const FindingRef&) const = default;
};

/// A terrain as a painted patch; anything else as it is.
QImage pictureOfFinding(FindingRef ref);

/// All that was found in all images, by kind, each with a picture, a name to edit and a tick.
class FindingList : public QTreeWidget {
    Q_OBJECT

public:
    explicit FindingList(QList<SheetReading*> readings);

    void showAsCurrent(FindingRef ref);
    /// Null if it is not listed.
    QTreeWidgetItem* itemOf(FindingRef ref) const;

signals:
    void picked(tilewright::FindingRef ref);

private:
    void listFindings();
    void showDecisions();
    void takeDecision(QTreeWidgetItem* item);
    static QString detailOf(FindingRef ref);

    QList<SheetReading*> m_readings;
    bool m_isUpdating = false;
    bool m_isTickingAll = false;
};

} // namespace tilewright
