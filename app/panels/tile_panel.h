#pragma once

#include "app/panels/sheet_strip.h"
#include "app/panels/stamp_list.h"
#include "app/panels/tile_picker.h"
#include "app/state/shell.h"
#include "app/widgets/empty_state.h"

namespace tilewright {

/// The palette of plain tiles, one sheet at a time, and of the stamps made of them.
class TilePanel : public QWidget {
    Q_OBJECT

public:
    explicit TilePanel(Shell& shell);

    /// Call it once the stamps' actions exist.
    void addButtons();
    void renameStamp();

private:
    void addZoomControls();
    void listSheets();
    void showChoice();
    void showSheetOfStamp();
    void removeShownSheet(MapSession& session);

    Shell& m_shell;
    QLabel* m_title;
    QLineEdit* m_filter;
    SheetStrip* m_sheets;
    TilePicker* m_picker;
    StampList* m_stamps;
    EmptyState* m_empty;
    QBoxLayout* m_header;
    /// The row under a sheet.
    QWidget* m_footer;
    QWidget* m_removeSheet = nullptr;
    QWidget* m_removeStamp = nullptr;
    qsizetype m_stampCount = 0;
};

} // namespace tilewright
