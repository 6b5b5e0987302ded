#pragma once

#include "core/base/task.h"
#include "core/import/detect/detection.h"
#include "core/import/sheet_import.h"

#include <QFutureWatcher>

namespace tilewright {

/// A sheet file with the detector's first guesses. Made on a worker.
struct ExaminedSheet {
    ImageSource source;
    QImage decoded;
    QList<SheetLayout> ownLayouts;
    /// From one to three, best first. Plain tiles lead when no layout is likely.
    QList<SheetPlan> guesses;
    int mapTileSide = 0;
};

/// Where the person's own layouts are kept.
QString ownLayoutFolder();

[[nodiscard]] Result<ExaminedSheet> examineSheet(const QString& path, int mapTileSide, Task& task);

/// How a sheet is being read in the import dialog: one of the guesses, with corrections.
/// What a correction leaves open is worked out on another thread.
class SheetReading : public QObject {
    Q_OBJECT

public:
    explicit SheetReading(ExaminedSheet sheet);

    const ExaminedSheet& examined() const { return m_examined; }
    /// While there is a problem it has no blocks, and the grid that was asked for.
    const SheetPlan& plan() const { return m_plan; }
    /// With the plan's colour key applied.
    const QImage& pixels() const { return m_pixels; }
    const SheetHints& corrections() const { return m_corrections; }
    const QString& problem() const { return m_problem; }
    bool isBusy() const { return m_isBusy; }

    void chooseGuess(int index);
    void correct(const std::function<void(SheetHints&)>& change);
    /// Reads `region` by a layout that the person has just made.
    void useOwnLayout(const SheetLayout& layout, QRect region);

signals:
    void changed();

private:
    void start();
    void finish();
    void adopt(const SheetPlan& plan, const QString& problem = {});

    ExaminedSheet m_examined;
    SheetHints m_corrections;
    /// The corrections, with what they keep of the plan before them.
    SheetHints m_asked;
    SheetPlan m_plan;
    QImage m_pixels;
    QString m_problem;
    bool m_isBusy = false;
    bool m_isOutdated = false;
    QFutureWatcher<Result<QList<SheetPlan>>> m_watcher;
};

} // namespace tilewright
