#include "app/properties/fields/join_button.h"

#include "app/fields/field.h"
#include "app/widgets/controls.h"
#include "core/base/tr.h"

#include <QMenu>

namespace tilewright {

JoinButton::JoinButton(Direction direction, Report report)
    : m_direction(direction), m_report(std::move(report)) {
    fitToPanel(this);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &JoinButton::fillMenu);
}

std::pair<Terrain, TerrainId> JoinButton::ruleWith(const Terrain& other) const {
    return m_direction == Direction::Joins ? std::pair(m_terrain, other.id)
                                           : std::pair(other, m_terrain.id);
}

void JoinButton::display(const MapSession& session, TerrainId terrain) {
    m_terrains = session.map().tileset.terrains;
    m_terrain = *session.map().tileset.terrain(terrain);
    m_terrains.removeIf(
        [&](const Terrain& other) { return other.id == terrain || other.isSetColor; });
    QStringList names;
    for (const Terrain& other : std::as_const(m_terrains)) {
        if (const auto [holder, joined] = ruleWith(other);
            holder.isJoinedTo(Cell::ofTerrain(joined)))
            names.append(other.name);
    }
    if (m_direction == Direction::Joins && m_terrain.joins.anything)
        names = QStringList{Tr::tr("Anything")};
    m_summary = names.isEmpty() ? Tr::tr("Only itself") : names.join(", ");
    showSummary();
}

void JoinButton::resizeEvent(QResizeEvent* event) {
    QPushButton::resizeEvent(event);
    showSummary();
}

void JoinButton::showSummary() {
    constexpr int arrowAndPadding = 36;
    setText(withoutMnemonics(
        fontMetrics().elidedText(m_summary, Qt::ElideRight, width() - arrowAndPadding)));
}

void JoinButton::fillMenu() {
    menu()->clear();
    if (m_direction == Direction::Joins) {
        QAction* anything = menu()->addAction(Tr::tr("Anything"), this, [this](bool checked) {
            Terrain changed = m_terrain;
            changed.joins.anything = checked;
            m_report(changed);
        });
        anything->setCheckable(true);
        anything->setChecked(m_terrain.joins.anything);
        menu()->addSeparator();
    }
    for (const Terrain& other : std::as_const(m_terrains))
        addEntry(other);
}

void JoinButton::addEntry(const Terrain& other) {
    const auto rule = ruleWith(other);
    QAction* entry =
        menu()->addAction(withoutMnemonics(other.name), this, [this, rule](bool checked) {
            auto [holder, joined] = rule;
            holder.joins.terrains.removeAll(joined);
            if (checked)
                holder.joins.terrains.append(joined);
            m_report(holder);
        });
    entry->setCheckable(true);
    entry->setChecked(rule.first.isJoinedTo(Cell::ofTerrain(rule.second)));
    entry->setEnabled(!rule.first.joins.anything);
}

} // namespace tilewright
