#pragma once

#include "app/panels/tile_picker.h"
#include "app/state/shell.h"
#include "app/widgets/empty_state.h"

#include <QComboBox>

namespace tilewright {

/// The palette of plain tiles, one sheet at a time.
class TilePanel : public QWidget {
    Q_OBJECT

public:
    explicit TilePanel(Shell& shell);

private:
    std::optional<SheetId> shownSheet() const;
    void listSheets();
    void showSheetOfStamp();
    void removeShownSheet(MapSession& session);

    Shell& m_shell;
    QComboBox* m_sheets;
    TilePicker* m_picker;
    EmptyState* m_empty;
    QList<TileSheet> m_listed;
};

} // namespace tilewright
