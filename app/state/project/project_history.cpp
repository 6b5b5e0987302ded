#include "app/state/project/project_history.h"

namespace tilewright {

bool ProjectHistory::perform(const Step& step) {
    if (!step.redo())
        return false;
    m_undone.clear();
    m_done.append(step);
    emit changed();
    return true;
}

void ProjectHistory::clear() {
    m_done.clear();
    m_undone.clear();
    emit changed();
}

void ProjectHistory::pass(QList<Step>& from, QList<Step>& to, std::function<bool()> Step::* way) {
    const Step step = from.value(from.size() - 1);
    // Another project may have taken over while it was written.
    if (!(step.*way) || !(step.*way)() || from.isEmpty())
        return;
    to.append(from.takeLast());
    emit changed();
}

} // namespace tilewright
