#pragma once

#include "app/state/shell.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeView;

namespace tilewright {

/// Every object of the map, narrowed by a search. Choosing a row selects its object and shows it.
class ObjectList : public QWidget {
    Q_OBJECT

public:
    explicit ObjectList(Shell& shell);

    void beginSearch();

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Rows;

    void refill();
    void showSelected();
    void selectChosen();

    Shell& m_shell;
    QLineEdit* m_search;
    QTreeView* m_view;
    QLabel* m_status;
    Rows* m_rows;
    bool m_following = false;
};

} // namespace tilewright
