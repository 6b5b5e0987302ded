#pragma once

#include "core/import/pack/art_pack.h"

#include <QFutureWatcher>

namespace tilewright {

/// Stands in a plan's `layout` for the whole image as one sprite.
inline constexpr QLatin1String spriteLayoutKey("sprite");

/// The images of one import, with all that was found in them. Made on a worker.
struct ExaminedPack {
    QString name;
    QList<PackSheet> sheets;
    QList<SheetLayout> ownLayouts;
    /// Those of other editors that lay in its folders.
    QList<Tileset> tilesets{};
};

/// Where the person's own layouts are kept.
QString ownLayoutFolder();

/// `paths` are image files and folders.
QString nameOfFiles(const QStringList& paths);
[[nodiscard]] Result<ExaminedPack> examineFiles(const QStringList& paths, QSize mapTileSize,
                                                Task& task);

/// How one image is being read in the import dialog: one of the guesses, with corrections, and
/// what that finds. What a correction or a click leaves open is worked out on another thread.
class SheetReading : public QObject {
    Q_OBJECT

public:
    SheetReading(PackSheet sheet, QList<SheetLayout> ownLayouts, QObject* parent);
    ~SheetReading() override;

    const PackSheet& sheet() const { return m_sheet; }
    const QList<SheetLayout>& ownLayouts() const { return m_ownLayouts; }
    /// At most three, best first.
    const QList<SheetPlan>& guesses() const { return m_guesses; }
    /// As it was guessed or corrected, whatever is ticked. While there is a problem it has no
    /// blocks, and the grid that was asked for.
    const SheetPlan& plan() const { return m_plan; }
    /// With the plan's colour key applied.
    const QImage& pixels() const { return m_pixels; }
    const SheetHints& corrections() const { return m_corrections; }
    const QString& problem() const { return m_problem; }
    bool isBusy() const { return m_isBusy; }
    bool isSprite() const { return m_plan.layout == spriteLayoutKey; }
    /// Terrains may lie anywhere in it, as against a sheet in one layout.
    bool isAtlas() const {
        return m_plan.layout == customLayoutKey || m_plan.layout == plainLayoutKey;
    }

    const Findings& findings() const { return m_findings; }
    const QString& name() const { return m_name; }
    QString nameOf(int finding) const { return m_findings.nameOf(finding, m_name); }
    /// Nothing when nothing is ticked.
    std::optional<SheetImport> request() const {
        return m_findings.request(m_sheet.source, m_name);
    }
    /// The terrain of a finding, ticked or not.
    SheetImport requestFor(int finding) const;
    Terrain terrainOf(int finding) const;

    void setName(const QString& name);
    /// For ticks, names and readings.
    void decide(const std::function<void(Findings&)>& change);
    void chooseGuess(int index);
    void correct(const std::function<void(SheetHints&)>& change);
    /// Reads `region` by a layout that the person has just made.
    void useOwnLayout(const SheetLayout& layout, QRect region);
    /// Looks for the terrain that has one tile, or lies roughly in several.
    void assembleAt(QRect tiles);

signals:
    /// The findings are others.
    void changed();
    /// The same findings have other ticks, names or readings.
    void decided();
    /// After `assembleAt`: the new finding, or -1.
    void assembled(int finding);

private:
    /// Made by a worker, and run on the window's thread.
    using Outcome = std::function<void(SheetReading&)>;

    void request(std::function<Outcome(Task&)> work);
    void finish();
    void adopt(const SheetContents& contents, const QString& problem = {});
    void adoptTerrain(const QList<FoundTerrain>& readings, QRect tiles);
    SheetHints hintsAfter(const SheetHints& before) const;

    PackSheet m_sheet;
    QList<SheetLayout> m_ownLayouts;
    QList<SheetPlan> m_guesses;
    QString m_name;
    SheetHints m_corrections;
    /// Nobody has named a layout, so each correction looks for terrains afresh.
    bool m_searches = true;
    Survey m_survey;
    SheetPlan m_plan;
    Findings m_findings;
    QImage m_pixels;
    QString m_problem;
    bool m_isBusy = false;
    /// The work that waits for the running one to give up.
    std::function<Outcome(Task&)> m_next;
    std::shared_ptr<Task> m_task = std::make_shared<Task>();
    QFutureWatcher<Outcome> m_watcher;
};

} // namespace tilewright
