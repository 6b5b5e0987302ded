#pragma once

#include "core/model/export_settings.h"

#include <QDir>
#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace tilewright {

/// A map's exports, a row each. It is hidden while there are none.
class TargetList : public QWidget {
    Q_OBJECT

public:
    /// Paths are shown relative to `folder`.
    explicit TargetList(const QDir& folder);

    void setTargets(const QList<ExportTarget>& targets);
    /// Marks the row with this path, or none. Sends no signal.
    void mark(const QString& path);

signals:
    void chosen(const QString& path);
    void removalRequested(const QString& path);

private:
    QDir m_folder;
    QTreeWidget* m_rows;
    QPushButton* m_remove;
};

} // namespace tilewright
