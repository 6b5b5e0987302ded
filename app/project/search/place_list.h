#pragma once

#include "app/state/project/project_session.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>

namespace tilewright {

/// What a search covers: the project, or else the current map alone.
struct SearchScope {
    std::shared_ptr<ProjectStore> store;
    /// Set for a map alone, which is then the store's only one.
    std::optional<QPointer<MapSession>> lone{};

    /// Without a store if there is neither.
    static SearchScope of(Shell& shell);
};

/// A line about what was found, over rows under the names of their maps. A row goes to its place.
class PlaceList : public QWidget {
public:
    struct Row {
        QString text;
        Place place;
    };

    PlaceList(Shell& shell, const QString& name);

    void display(const QString& summary, const SearchScope& scope = {},
                 const QList<Row>& rows = {});
    /// At the right of the summary.
    void addButton(QAction* action);
    QSize sizeHint() const override { return {230, 300}; }

private:
    void goToRow(const QListWidgetItem* item);

    Shell& m_shell;
    QLabel* m_summary;
    QBoxLayout* m_heading;
    QListWidget* m_list;
    QList<Row> m_rows;
    std::optional<QPointer<MapSession>> m_lone;
};

} // namespace tilewright
