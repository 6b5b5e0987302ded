#pragma once

#include "app/state/map_session.h"

#include <QPushButton>

namespace tilewright {

/// Lists whom a terrain joins, or who joins it, and opens a menu to change that.
class JoinButton : public QPushButton {
public:
    enum class Direction { Joins, JoinedBy };
    /// Gets the terrain whose rule has changed.
    using Report = std::function<void(const Terrain&)>;

    JoinButton(Direction direction, Report report);

    void display(const MapSession& session, TerrainId terrain);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The terrain that holds the rule between ours and `other`, and the one that it would join.
    std::pair<Terrain, TerrainId> ruleWith(const Terrain& other) const;
    void fillMenu();
    void addEntry(const Terrain& other);
    void showSummary();

    Direction m_direction;
    Report m_report;
    QList<Terrain> m_terrains;
    Terrain m_terrain;
    QString m_summary;
};

} // namespace tilewright
