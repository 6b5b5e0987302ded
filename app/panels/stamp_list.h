#pragma once

#include "app/state/shell.h"

#include <QListWidget>

namespace tilewright {

/// The named stamps and sprites of the current map, as pictures to pick from.
class StampList : public QListWidget {
    Q_OBJECT

public:
    explicit StampList(Shell& shell);

    /// The places of the tileset's stamps that the session paints with.
    static QList<int> chosenPlaces(const MapSession& session);
    void renameCurrent();
    /// Shows only those whose names hold this text.
    void setSearch(const QString& search);

private:
    void listStamps();
    void markChosen();
    void chooseSelected();

    Shell& m_shell;
    QList<NamedStamp> m_listed;
    QString m_search;
    /// The list is being set from the session, or the session from the list.
    bool m_following = false;
};

} // namespace tilewright
