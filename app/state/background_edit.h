#pragma once

#include "app/state/shell.h"

namespace tilewright {

/// Changes a copy of a map and its selection. It may run on a worker, so it owns all that it reads.
using LongEdit = std::function<Result<void>(Snapshot&, Task&)>;

/// Makes one undo step as a job. It is dropped, with a warning, if the map changes meanwhile.
void commitInBackground(Shell& shell, MapSession& session, const QString& label, LongEdit edit);
bool hasBackgroundEdit(const MapSession& session);

/// Makes one undo step: at once on a small map, and as a job on a large one.
void commitLongEdit(Shell& shell, MapSession& session, const QString& label, LongEdit edit);

} // namespace tilewright
