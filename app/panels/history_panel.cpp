#include "app/panels/history_panel.h"

#include "app/panels/panel_parts.h"
#include "app/widgets/theme.h"
#include "core/base/tr.h"

#include <QScopedValueRollback>

namespace tilewright {

/// Reads labels from the history as they are shown, so that a step costs the same however many
/// came before.
class HistoryPanel::Steps : public QAbstractListModel {
public:
    Steps(const Workspace& workspace, QObject* parent)
        : QAbstractListModel(parent), m_workspace(workspace) {}

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : m_count;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!history() || index.row() >= history()->count())
            return {};
        const QString& label = history()->label(index.row());
        if (role == Qt::DisplayRole)
            return label.isEmpty() ? Tr::tr("Opened") : label;
        if (role == Qt::ForegroundRole && index.row() > history()->position())
            return themeColors().mutedText;
        return {};
    }

    /// Returns the present step.
    QModelIndex update() {
        if (const int count = history() ? history()->count() : 0; count != m_count) {
            beginResetModel();
            m_count = count;
            endResetModel();
        }
        return history() ? index(history()->position()) : QModelIndex();
    }

private:
    const History* history() const {
        return m_workspace.current() ? &m_workspace.current()->document().history() : nullptr;
    }

    const Workspace& m_workspace;
    int m_count = 0;
};

HistoryPanel::HistoryPanel(Workspace& workspace)
    : m_workspace(workspace), m_steps(new Steps(workspace, this)) {
    prepareList(*this, Tr::tr("History"));
    setUniformItemSizes(true);
    setViewportMargins(4, 0, 6, 4);
    QListView::setModel(m_steps);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& step) {
                if (!m_following && step.isValid() && m_workspace.current())
                    m_workspace.current()->document().goTo(step.row());
            });
    connect(&workspace, &Workspace::currentChanged, this, &HistoryPanel::follow);
    connect(&workspace, &Workspace::historyChanged, this, &HistoryPanel::follow);
}

void HistoryPanel::follow() {
    const QScopedValueRollback following(m_following, true);
    setCurrentIndex(m_steps->update());
    viewport()->update();
}

} // namespace tilewright
