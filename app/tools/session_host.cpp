#include "app/tools/session_host.h"

#include "core/base/tr.h"
#include "core/render/layer_emphasis.h"

namespace tilewright {
namespace {

struct PendingEdit {
    bool running = false;
};

} // namespace

bool SessionHost::requireIdle() {
    const bool running = m_session.data<PendingEdit>().running;
    if (running)
        refuse(Tr::tr("The last edit is still being made."));
    return !running;
}

bool SessionHost::requireSeen() {
    const Map& map = m_session.map();
    const Map seen = withEmphasis(map, m_session.soloLayer(), noLayer);
    const Layer* current = map.layer(layer());
    if (!current || !map.styleOf(*current).visible || seen.styleOf(*seen.layer(layer())).visible)
        return true;
    refuse(Tr::tr("“%1” is hidden while another layer is shown alone.").arg(current->name));
    return false;
}

void SessionHost::refuse(const QString& reason) {
    Notice notice{.text = reason, .key = QStringLiteral("tool.refusal")};
    const bool lacksObjectLayer = worksOnObjects(m_choice.tool()) &&
                                  std::ranges::none_of(map().layers, [](const Layer& layer) {
                                      return layer.as<ObjectLayer>() != nullptr;
                                  });
    if (QAction* add = m_shell.action("layer.addObjects"); add && lacksObjectLayer) {
        notice.actionText = add->iconText();
        notice.action = [add] { add->trigger(); };
    }
    m_shell.showNotice(notice);
}

void SessionHost::commitLater(const QString& label, Change change) {
    if (!requireIdle())
        return;
    m_session.data<PendingEdit>().running = true;
    const auto state = std::make_shared<Snapshot>(document().history().current());
    auto work = [state, change = std::move(change)](Task& task) -> Result<void> {
        TW_TRY(change(*state));
        return task.advance(1);
    };
    auto finished = [state, label, shell = &m_shell,
                     session = QPointer(&m_session)](const Result<void>& result, const Task&) {
        if (!session)
            return;
        session->data<PendingEdit>().running = false;
        if (!result)
            shell->showError(result.error());
        else if (session->document().revision() != state->revision)
            shell->showWarnings(
                {Tr::tr("“%1” was dropped because the map changed meanwhile. Do it again.")
                     .arg(label)});
        else
            session->document().commit(label, std::move(state->map), std::move(state->selection));
    };
    m_shell.startJob({label, std::move(work), std::move(finished)});
}

} // namespace tilewright
