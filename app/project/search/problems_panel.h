#pragma once

#include "app/project/search/place_list.h"

namespace tilewright {

/// What is wrong in the project, or in the current map if it is alone. It looks only while it is
/// shown: by itself after edits, or in a large project when asked.
class ProblemsPanel : public PlaceList {
public:
    explicit ProblemsPanel(Shell& shell);

protected:
    void showEvent(QShowEvent* /*event*/) override { check(); }

private:
    void follow();
    void check();

    Shell& m_shell;
    QTimer m_pause;
    bool m_isChecking = false;
    /// Null for the project.
    const MapSession* m_checked = nullptr;
};

} // namespace tilewright
