#include "app/import/sheet_reading.h"

#include "core/art/sheet_image.h"
#include "core/art/user_layouts.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <QtConcurrentRun>

namespace tilewright {

QString ownLayoutFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/layouts";
}

Result<ExaminedSheet> examineSheet(const QString& path, int mapTileSide, Task& task) {
    constexpr qsizetype guessesShown = 3;
    ExaminedSheet sheet{{QFileInfo(path).absoluteFilePath(), {}, {}}, {}, {}, {}, mapTileSide};
    TW_ASSIGN(sheet.decoded, decodeImage(sheet.source));
    TW_TRY(task.advance(0.3));
    QList<Error> problems;
    sheet.ownLayouts = readLayoutFolder(ownLayoutFolder(), problems);
    for (const Error& problem : problems)
        task.warn(problem.text());
    SheetHints hints;
    hints.ownLayouts = sheet.ownLayouts;
    QList<SheetPlan> plans = rankPlans(sheet.decoded, hints).value_or(QList<SheetPlan>());
    const auto likely = std::ranges::count_if(
        plans, [](const SheetPlan& plan) { return plan.score >= likelyScore; });
    // After one likely layout comes the runner-up, in case the detector is wrong.
    const qsizetype place = std::min<qsizetype>(likely == 1 ? 2 : likely, plans.size());
    plans.insert(place, plainPlan(sheet.decoded, {},
                                  likely > 0 ? plans[0].grid.tileSize.width() : mapTileSide));
    sheet.guesses = plans.mid(0, guessesShown);
    TW_TRY(task.advance(1));
    return sheet;
}

SheetReading::SheetReading(ExaminedSheet sheet) : m_examined(std::move(sheet)) {
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &SheetReading::finish);
    chooseGuess(0);
}

void SheetReading::chooseGuess(int index) {
    m_corrections = {};
    m_isBusy = false;
    adopt(m_examined.guesses[index]);
}

void SheetReading::correct(const std::function<void(SheetHints&)>& change) {
    const SheetHints before = m_corrections;
    change(m_corrections);
    m_asked = m_corrections;
    m_asked.ownLayouts = m_examined.ownLayouts;
    // Another layout may well mean another tile size; any other correction keeps the rest.
    if (m_corrections.layout == before.layout || m_corrections.region) {
        m_asked.tileSize = m_asked.tileSize.value_or(m_plan.grid.tileSize);
        m_asked.margin = m_asked.margin.value_or(m_plan.grid.margin);
        m_asked.spacing = m_asked.spacing.value_or(m_plan.grid.spacing);
        if (!m_asked.layout && m_corrections.region == before.region)
            m_asked.layout = m_plan.layout;
    }
    if (m_asked.tileSize && !m_asked.region)
        m_asked.region = QRect(0, 0, limits::imageSide, limits::imageSide);
    m_isOutdated = true;
    m_isBusy = true;
    if (!m_watcher.isRunning())
        start();
}

void SheetReading::useOwnLayout(const SheetLayout& layout, QRect region) {
    m_examined.ownLayouts.removeIf([&](const SheetLayout& old) { return old.key == layout.key; });
    m_examined.ownLayouts.append(layout);
    correct([&](SheetHints& hints) {
        hints.layout = layout.key;
        hints.region = region;
        hints.frames.reset();
    });
}

void SheetReading::start() {
    m_isOutdated = false;
    m_watcher.setFuture(
        QtConcurrent::run([sheet = m_examined, hints = m_asked]() -> Result<QList<SheetPlan>> {
            if (hints.layout == plainLayoutKey)
                return QList{plainPlan(sheet.decoded, hints, sheet.mapTileSide)};
            return rankPlans(sheet.decoded, hints);
        }));
}

void SheetReading::finish() {
    if (!m_isBusy)
        return;
    if (m_isOutdated) {
        start();
        return;
    }
    m_isBusy = false;
    const Result<QList<SheetPlan>> plans = m_watcher.result();
    if (plans) {
        adopt(plans->first());
        return;
    }
    const SheetGrid grid{m_asked.tileSize.value_or(m_plan.grid.tileSize),
                         m_asked.margin.value_or(m_plan.grid.margin),
                         m_asked.spacing.value_or(m_plan.grid.spacing)};
    adopt({m_asked.layout.value_or(m_plan.layout),
           grid,
           m_asked.guessColorKey ? m_plan.colorKey : m_asked.colorKey,
           {},
           0},
          plans.error().message);
}

void SheetReading::adopt(const SheetPlan& plan, const QString& problem) {
    if (m_pixels.isNull() || plan.colorKey != m_plan.colorKey)
        m_pixels = keyedImage(m_examined.decoded, plan.colorKey);
    m_plan = plan;
    m_problem = problem;
    emit changed();
}

} // namespace tilewright
