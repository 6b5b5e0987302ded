#pragma once

#include "app/state/workspace.h"

#include <QListView>

namespace tilewright {

/// The current map's undo steps. Choosing one goes back, or forward, to it.
class HistoryPanel : public QListView {
    Q_OBJECT

public:
    explicit HistoryPanel(Workspace& workspace);

private:
    class Steps;

    void follow();

    Workspace& m_workspace;
    Steps* m_steps;
    /// The list is being set from the document, not by the user.
    bool m_following = false;
};

} // namespace tilewright
