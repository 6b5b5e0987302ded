#pragma once

#include <QObject>

#include <functional>

namespace tilewright {

/// The changes to a project, each of which is on disk already. Undoing one writes too, and so may
/// fail; it then stays the next to be undone.
class ProjectHistory : public QObject {
    Q_OBJECT

public:
    struct Step {
        QString label;
        std::function<bool()> redo;
        std::function<bool()> undo;
    };

    /// Does it for the first time, and gives whether that worked.
    bool perform(const Step& step);
    void undo() { pass(m_done, m_undone, &Step::undo); }
    void redo() { pass(m_undone, m_done, &Step::redo); }
    void clear();

    /// Empty if there is nothing to undo, or to redo.
    QString undoLabel() const { return m_done.value(m_done.size() - 1).label; }
    QString redoLabel() const { return m_undone.value(m_undone.size() - 1).label; }

signals:
    void changed();

private:
    void pass(QList<Step>& from, QList<Step>& to, std::function<bool()> Step::* way);

    QList<Step> m_done;
    QList<Step> m_undone;
};

} // namespace tilewright
