#pragma once

#include "app/rules/rule_focus.h"

#include <QListView>
#include <QStringListModel>

namespace tilewright {

/// The groups and rules of the layer in focus, with thumbnails and switches. Only rows in sight
/// cost anything. While a cell is asked about, each rule says what it makes of that.
class RuleList : public QListView {
    Q_OBJECT

public:
    explicit RuleList(RuleFocus& focus);

    void refresh();
    void setFilter(const QString& text);
    /// Moves what is chosen one place up (-1) or down (1).
    void step(int way);

    /// Where a row's switch lies.
    static QRect switchIn(const QRect& row) {
        return {row.right() - 27, row.y(), 26, row.height()};
    }

signals:
    void deleteRequested();

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Delegate;
    /// Places in the set's lists. A group's own row has no rule.
    struct Row {
        int group = 0;
        int rule = -1;

        bool operator==(const Row&) const = default;
    };

    const RuleGroup& groupOf(Row row) const { return m_groups[row.group]; }
    Row rowOf(const QModelIndex& index) const { return m_rows.value(index.row()); }
    void listRows();
    void toggle(Row row);
    void setFolded(Row row, bool folded);
    /// The row before which `carried` would land, which may be the one past the last.
    int landingAt(Row carried, QPoint point) const;
    void drop(Row carried, int landing);
    void moveRow(Row row, Row to);

    RuleFocus& m_focus;
    QStringListModel m_model;
    QList<RuleGroup> m_groups;
    QList<Row> m_rows;
    QSet<RuleGroupId> m_folded;
    QString m_filter;
    RuleId m_revealed{};
    bool m_isRefreshing = false;
};

} // namespace tilewright
