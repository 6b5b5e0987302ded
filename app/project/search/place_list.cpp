#include "app/project/search/place_list.h"

#include "app/widgets/controls.h"
#include "core/base/tr.h"

namespace tilewright {

SearchScope SearchScope::of(Shell& shell) {
    const ProjectSession& project = shell.project();
    MapSession* session = shell.workspace().overview() ? nullptr : shell.session();
    if (!session || project.entryOf(session))
        return {project.store()};
    Project alone;
    const MapId id = alone.add({.name = session->title(), .path = session->path()});
    const auto store = std::make_shared<ProjectStore>(alone);
    store->setOpenMap(id, session->map());
    return {store, session};
}

PlaceList::PlaceList(Shell& shell, const QString& name)
    : m_shell(shell), m_summary(hintLabel()), m_heading(new QHBoxLayout), m_list(new QListWidget) {
    describe(m_list, name);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSpacing(2);
    m_heading->addWidget(m_summary, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 8, 8);
    column->addLayout(m_heading);
    column->addWidget(m_list);
    connect(m_list, &QListWidget::itemClicked, this, &PlaceList::goToRow);
    connect(m_list, &QListWidget::itemActivated, this, &PlaceList::goToRow);
}

void PlaceList::addButton(QAction* action) {
    m_heading->addWidget(iconButton(action));
}

void PlaceList::display(const QString& summary, const SearchScope& scope, const QList<Row>& rows) {
    constexpr qsizetype mostRows = 2000;
    m_summary->setText(rows.size() > mostRows
                           ? summary + u' ' + Tr::tr("The first %1 are listed.").arg(mostRows)
                           : summary);
    m_rows = rows.mid(0, mostRows);
    m_lone = scope.lone;
    m_list->clear();
    const Project project = scope.store ? scope.store->project() : Project();
    QFont bold = font();
    bold.setBold(true);
    MapId heading = noMap;
    for (int index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        if (std::exchange(heading, row.place.map) != row.place.map && !m_lone &&
            project.map(heading)) {
            auto* title = new QListWidgetItem(project.map(heading)->name, m_list);
            title->setFont(bold);
            title->setFlags(Qt::ItemIsEnabled);
            title->setData(Qt::UserRole, index);
        }
        (new QListWidgetItem(row.text, m_list))->setData(Qt::UserRole, index);
    }
}

void PlaceList::goToRow(const QListWidgetItem* item) {
    const Place place = m_rows.value(item->data(Qt::UserRole).toInt()).place;
    if (!m_lone) {
        m_shell.project().goTo(place);
    } else if (MapSession* session = *m_lone) {
        m_shell.workspace().setCurrent(session);
        showPlace(*session, place);
    }
}

} // namespace tilewright
