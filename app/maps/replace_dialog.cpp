#include "app/maps/replace_dialog.h"

#include "app/widgets/controls.h"
#include "core/base/tr.h"
#include "core/edit/cells/bulk_painting.h"
#include "core/edit/cells/selection.h"
#include "core/edit/layers/layer_access.h"

namespace tilewright {

ReplaceDialog::ReplaceDialog(Shell& shell, MapSession& session)
    : PreviewDialog(shell, session, Tr::tr("Replace Terrain"), Tr::tr("Replace")),
      m_terrain(addRow(Tr::tr("&Terrain"), new TerrainBox(session))),
      m_replacement(
          addRow(Tr::tr("&Becomes"), new TerrainBox(session, {{Tr::tr("Nothing"), Cell()}}))),
      m_oneLayer(addRow({}, new QCheckBox(Tr::tr("Only the current &layer")))) {
    if (session.document().selection())
        form()->addRow(hintLabel(Tr::tr("Only the selection changes.")));
    m_terrain->setCell(session.stamp().cells.at({}).kind());
    m_replacement->setCell(m_terrain->cell());
    for (const TerrainBox* box : {m_terrain, m_replacement})
        connect(box, &QComboBox::currentIndexChanged, this, [this] { refreshPreview(); });
    connect(m_oneLayer, &QCheckBox::toggled, this, [this] { refreshPreview(); });
}

LongEdit ReplaceDialog::currentEdit() const {
    return [terrain = m_terrain->cell().value_or(Cell()).terrain(),
            replacement = m_replacement->cell().value_or(Cell()), layer = session().currentLayer(),
            scope = m_oneLayer->isChecked() ? LayerScope::Current : LayerScope::All](
               Snapshot& state, Task& task) -> Result<void> {
        TW_ASSIGN(const QList<LayerId> layers, editableLayers(state.map, layer, scope));
        return replaceTerrain(state.map, layers, selectedOrAll(state.map, state.selection), terrain,
                              replacement, task);
    };
}

} // namespace tilewright
