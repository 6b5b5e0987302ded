#include "app/state/background_edit.h"

#include "core/base/exceptions.h"
#include "core/base/tr.h"

namespace tilewright {
namespace {

struct BackgroundEdits {
    int running = 0;
};

void finishEdit(Shell& shell, MapSession& session, const QString& label, const Result<void>& result,
                Snapshot& state) {
    Document& document = session.document();
    if (!result)
        shell.showError(result.error(), &session);
    else if (document.revision() == state.revision)
        document.commit(label, std::move(state.map), std::move(state.selection));
    else
        shell.showWarnings(
            {Tr::tr("“%1” was dropped because the map changed meanwhile. Do it again.").arg(label)},
            &session);
}

} // namespace

void commitInBackground(Shell& shell, MapSession& session, const QString& label, LongEdit edit) {
    ++session.data<BackgroundEdits>().running;
    const auto state = std::make_shared<Snapshot>(session.document().history().current());
    auto work = [state, edit = std::move(edit)](Task& task) -> Result<void> {
        TW_TRY(edit(*state, task));
        return task.advance(1);
    };
    auto finished = [&shell, state, label, alive = QPointer(&session)](const Result<void>& result,
                                                                       const Task& task) {
        if (!alive)
            return;
        --alive->data<BackgroundEdits>().running;
        shell.showWarnings(task.warnings(), alive);
        finishEdit(shell, *alive, label, result, *state);
    };
    shell.startJob({label, std::move(work), std::move(finished)});
}

bool hasBackgroundEdit(const MapSession& session) {
    return session.data<BackgroundEdits>().running > 0;
}

void commitLongEdit(Shell& shell, MapSession& session, const QString& label, LongEdit edit) {
    constexpr qint64 quickCells = 1 << 20;
    if (session.map().size.area() * session.map().layers.size() > quickCells)
        return commitInBackground(shell, session, label, std::move(edit));
    Snapshot state = session.document().history().current();
    Task task;
    const Result<void> result = catchExceptions([&] { return edit(state, task); });
    shell.showWarnings(task.warnings(), &session);
    finishEdit(shell, session, label, result, state);
}

} // namespace tilewright
