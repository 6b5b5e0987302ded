#pragma once

#include <QDialog>
#include <QLineEdit>
#include <QTreeWidget>

#include <optional>

namespace tilewright {

/// Lower is better. Nothing unless every word of the query is in `name`, or else in `more`.
std::optional<int> rankOfMatch(const QString& name, const QString& more, const QString& query);

/// A field over a list of what matches it. The arrow keys walk the list, and Enter takes a row.
class SearchPopup : public QDialog {
    Q_OBJECT

protected:
    SearchPopup(QWidget* window, const QString& prompt, const QString& listName, int columns);

    QString query() const { return m_query->text().simplified(); }
    QTreeWidget* list() const { return m_list; }

    virtual void listMatches() = 0;
    virtual void run(const QTreeWidgetItem& item) = 0;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(const QTreeWidgetItem* item);

    QLineEdit* m_query;
    QTreeWidget* m_list;
};

} // namespace tilewright
