#pragma once

#include "app/panels/stamp_list.h"
#include "app/panels/tile_picker.h"
#include "app/state/shell.h"
#include "app/widgets/empty_state.h"

#include <QComboBox>

namespace tilewright {

/// The palette of plain tiles, one sheet at a time, and of the stamps made of them.
class TilePanel : public QWidget {
    Q_OBJECT

public:
    explicit TilePanel(Shell& shell);

private:
    std::optional<SheetId> shownSheet() const;
    void addActions(QBoxLayout& controls);
    void listSheets();
    void showChoice();
    void showSheetOfStamp();
    void removeShownSheet(MapSession& session);

    Shell& m_shell;
    QComboBox* m_sheets;
    TilePicker* m_picker;
    StampList* m_stamps;
    EmptyState* m_empty;
    /// The buttons that go with a sheet, and the one that goes with the stamps.
    QList<QWidget*> m_sheetButtons;
    QWidget* m_removeStamp = nullptr;
    /// Each entry's text and sheet. The stamps have no sheet.
    QList<std::pair<QString, QVariant>> m_listed;
};

} // namespace tilewright
