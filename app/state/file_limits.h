#pragma once

#include "app/state/map_session.h"

namespace tilewright {

/// A session's data, for a map whose file holds less than a map can. Whoever sets it also gives the
/// document a gate; this lets the window offer no more than will pass.
struct FileLimits {
    bool apply = false;
    /// The ids of actions that are disabled.
    QStringList withheld;
    /// Those that are enabled only while cells are selected.
    QStringList onlyForSelection;
};

inline bool hasFileLimits(const MapSession* session) {
    return session && session->data<FileLimits>().apply;
}

inline bool isWithheld(const MapSession& session, const QString& actionId) {
    const auto& limits = session.data<FileLimits>();
    return limits.withheld.contains(actionId) ||
           (limits.onlyForSelection.contains(actionId) && !session.document().selection());
}

} // namespace tilewright
