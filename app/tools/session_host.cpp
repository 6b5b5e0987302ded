#include "app/tools/session_host.h"

#include "app/state/background_edit.h"
#include "app/widgets/controls.h"
#include "core/base/tr.h"
#include "core/render/layer_emphasis.h"

namespace tilewright {

bool SessionHost::requireIdle() {
    const bool running = hasBackgroundEdit(m_session);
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
        notice.actionText = plainLabel(add->text());
        notice.action = [add] { add->trigger(); };
    }
    m_shell.showNotice(notice);
}

void SessionHost::commitLater(const QString& label, Change change) {
    if (requireIdle())
        commitInBackground(
            m_shell, m_session, label,
            [change = std::move(change)](Snapshot& state, Task&) { return change(state); });
}

} // namespace tilewright
