#include "app/state/background_edit.h"

#include "core/base/tr.h"

namespace tilewright {

bool isLarge(const Map& map) {
    constexpr qint64 quickCells = 1 << 20;
    return map.size.area() * map.layers.size() > quickCells;
}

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
    if (isLarge(session.map()))
        return shell.runJob(label, &session, std::move(work), commit);
    Task task;
    if (Result<Snapshot> state = work(task))
        commit(*std::move(state));
    else
        shell.showError(state.error());
}

} // namespace tilewright
