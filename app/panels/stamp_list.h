#pragma once

#include "app/state/shell.h"

#include <QListWidget>

namespace tilewright {

/// The named stamps and sprites of the current map, as pictures to pick from.
class StampList : public QListWidget {
    Q_OBJECT

public:
    explicit StampList(Shell& shell);

    /// The index of the tileset's stamp that the session paints with, or -1.
    static int chosenIndex(const MapSession& session);

private:
    void listStamps();
    void markChosen();
    void choose(int row);

    Shell& m_shell;
    QList<NamedStamp> m_listed;
};

} // namespace tilewright
