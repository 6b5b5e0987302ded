#pragma once

#include "app/state/shell.h"
#include "app/widgets/search_popup.h"

namespace tilewright {

/// Finds a command by words of its name, menu or hint. Enter runs it.
class CommandSearch : public SearchPopup {
    Q_OBJECT

public:
    CommandSearch(QWidget* window, QList<ListedAction> commands);

private:
    void listMatches() final;
    void run(const QTreeWidgetItem& item) final;

    QList<ListedAction> m_commands;
};

} // namespace tilewright
