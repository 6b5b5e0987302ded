#pragma once

#include "app/import/scratch_pad.h"
#include "app/widgets/form_dialog.h"
#include "app/widgets/sheet_view.h"
#include "core/art/sheet_layout.h"

#include <QComboBox>
#include <QFutureWatcher>
#include <QLineEdit>
#include <QListWidget>

namespace tilewright {

/// For a sheet in no known order: the person picks a shape and clicks its tile, starting from our
/// inference. Accepting saves the result among their own layouts.
class MappingDialog : public FormDialog {
    Q_OBJECT

public:
    MappingDialog(QWidget* parent, QImage sheet, const SheetGrid& grid, const QString& name);

    /// Once accepted.
    const SheetLayout& savedLayout() const { return m_layout; }
    void accept() override;

private:
    void arrangeWidgets();
    void infer();
    /// The tile's former shape gets this shape's former tile.
    void assign(TilePos tile);
    void clearShape();
    LayoutSlot* slotOfShape(int shape);
    void showLayout();
    void showCurrentShape();

    QImage m_sheet;
    SheetGrid m_grid;
    SheetLayout m_layout;
    QFutureWatcher<SheetLayout> m_inference;
    QLineEdit* m_name;
    QComboBox* m_family;
    SheetView* m_view;
    QListWidget* m_shapes;
    ScratchPad* m_pad;
};

} // namespace tilewright
