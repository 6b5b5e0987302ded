#pragma once

#include "app/state/shell.h"

#include <QDialog>
#include <QLineEdit>
#include <QTreeWidget>

namespace tilewright {

/// Finds a command by words of its name, menu or hint. Enter runs it.
class CommandSearch : public QDialog {
    Q_OBJECT

public:
    CommandSearch(QWidget* window, QList<ListedAction> commands);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listMatches();
    void run(const QTreeWidgetItem* item);

    QList<ListedAction> m_commands;
    QLineEdit* m_query;
    QTreeWidget* m_list;
};

} // namespace tilewright
