#pragma once

#include <QToolButton>
#include <QTreeWidget>

#include <functional>

namespace tilewright {

/// Types, fields or choices, under a heading with buttons that add, order and remove them.
class ItemList : public QWidget {
public:
    struct Item {
        QIcon icon;
        QString name;
        QString detail{};
        /// Only neighbours of the same group change places.
        int group = 0;
    };
    struct Texts {
        QString heading;
        QString add;
        QString remove;
    };

    explicit ItemList(const Texts& texts);

    void display(const QList<Item>& items, int current);

    std::function<void(int index)> chosen;
    std::function<void(QToolButton*)> added;
    std::function<void(int by)> moved;
    std::function<void()> removed;

private:
    QTreeWidget* m_list;
    QToolButton* m_up;
    QToolButton* m_down;
    QToolButton* m_remove;
};

} // namespace tilewright
