#pragma once

#include "app/fields/terrain_box.h"
#include "app/preview/preview_dialog.h"

#include <QCheckBox>

namespace tilewright {

/// Replaces one terrain by another, in the selection or the whole map. The map must have a terrain.
class ReplaceDialog : public PreviewDialog {
public:
    ReplaceDialog(Shell& shell, MapSession& session);

private:
    LongEdit currentEdit() const override;

    TerrainBox* m_terrain;
    TerrainBox* m_replacement;
    QCheckBox* m_oneLayer;
};

} // namespace tilewright
