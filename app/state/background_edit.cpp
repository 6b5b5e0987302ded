#include "app/state/background_edit.h"

#include "core/base/tr.h"

namespace tilewright {

void commitLongEdit(Shell& shell, MapSession& session, const QString& label, LongEdit edit) {
    auto work = [before = session.document().history().current(),
                 edit = std::move(edit)](Task& task) -> Result<Snapshot> {
        Snapshot state = before;
        TW_TRY(edit(state, task));
        TW_TRY(task.advance(1));
        return state;
    };
    const auto commit = [&shell, &session, label](Snapshot state) {
        if (session.document().revision() == state.revision)
            session.document().commit(label, std::move(state.map), std::move(state.selection));
        else
            shell.showWarnings(
                {Tr::tr("“%1” was dropped because the map changed meanwhile. Do it again.")
                     .arg(label)});
    };
    constexpr qint64 quickCells = 1 << 20;
    if (session.map().size.area() * session.map().layers.size() > quickCells)
        return shell.runJob(label, &session, std::move(work), commit);
    Task task;
    if (Result<Snapshot> state = work(task))
        commit(*std::move(state));
    else
        shell.showError(state.error());
}

} // namespace tilewright
