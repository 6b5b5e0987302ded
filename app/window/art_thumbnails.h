#pragma once

class QFileDialog;

namespace tilewright {

/// Shows images as thumbnails in Qt's own file dialog. The system's dialog is left as it is.
void showThumbnailsIn(QFileDialog& dialog);

} // namespace tilewright
