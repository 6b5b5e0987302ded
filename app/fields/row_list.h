#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace tilewright {

/// A heading with an add button, over rows that come and go.
class RowList : public QWidget {
protected:
    RowList(const QString& heading, const QString& addName);

    QToolButton* addButton() const { return m_add; }
    void hideHeading();
    /// The rows live on until control returns to the event loop, since one may be the caller.
    void clearRows();
    /// Lays out controls with their stretch factors, and puts them next in the tab order.
    QWidget* appendRow(std::initializer_list<std::pair<QWidget*, int>> controls);
    void appendRow(QWidget* row);

private:
    QLabel* m_heading;
    QToolButton* m_add;
    QList<QWidget*> m_rows;
    QWidget* m_lastControl;
};

} // namespace tilewright
