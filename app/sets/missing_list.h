#pragma once

#include "core/terrain/sets/missing_patterns.h"

#include <QLabel>
#include <QListWidget>

namespace tilewright {

/// The combinations that a set's art lacks, each as a diagram. One can be chosen, to be given to a
/// tile that was overlooked.
class MissingList : public QWidget {
    Q_OBJECT

public:
    MissingList();

    void display(const Tileset& tileset, int set, StaggerAxis axis);
    std::optional<Pattern> chosen() const;
    void clearChoice() { m_list->clearSelection(); }

signals:
    void choiceChanged();

private:
    QLabel* m_summary;
    QListWidget* m_list;
    std::shared_ptr<const SetTables> m_tables;
    int m_set = -1;
    std::vector<MissingPattern> m_missing;
};

} // namespace tilewright
