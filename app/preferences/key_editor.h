#pragma once

#include "app/state/shell.h"

#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace tilewright {

/// Lists every command, and gives the chosen one whatever key is pressed in its field.
class KeyEditor : public QWidget {
    Q_OBJECT

public:
    explicit KeyEditor(Shell& shell);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const ListedAction* chosenCommand() const;
    void rebind(const std::optional<QKeySequence>& key);
    void applyFilter(const QString& text);
    void showKeys();

    Preferences& m_preferences;
    /// In the order of the list's rows.
    QList<ListedAction> m_commands;
    QTreeWidget* m_list;
    QLineEdit* m_key;
    QLabel* m_remark;
};

} // namespace tilewright
