#pragma once

#include "app/state/shell.h"

namespace tilewright {

/// New, Open, the sample, and the opener of every format that can be read.
void installOpening(Shell& shell);

struct MapToOpen {
    QString path;
    /// Without one, the user chooses if the file has several.
    QString level{};
};

/// Reads the files in the background, opens them in this order, and then calls `done`.
/// A map that is open already only becomes the current one.
void openMaps(Shell& shell, const QList<MapToOpen>& maps, const std::function<void()>& done = {});

void openSampleMap(Shell& shell);

} // namespace tilewright
