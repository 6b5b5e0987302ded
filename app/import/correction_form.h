#pragma once

#include "app/import/layout_box.h"
#include "app/import/sheet_reading.h"
#include "app/widgets/color_button.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace tilewright {

/// The rows that show how a sheet is read, and correct it.
class CorrectionForm : public QObject {
    Q_OBJECT

public:
    /// Appends its rows to `form`, which owns it.
    explicit CorrectionForm(QFormLayout* form);

    void setReading(SheetReading* reading);
    void setColorKey(std::optional<QRgb> key);

private:
    QSpinBox* numberField(int least, int most, const QString& suffix,
                          void (*correct)(SheetHints&, int));
    void addRegionRows(QFormLayout* form);
    void showPlan();

    QFormLayout* m_form;
    SheetReading* m_reading = nullptr;
    LayoutBox* m_layout;
    QSpinBox* m_tileSize;
    QSpinBox* m_frames;
    QSpinBox* m_margin;
    QSpinBox* m_spacing;
    QCheckBox* m_keyed;
    ColorButton* m_key;
    /// Column, row, columns, rows.
    std::array<QSpinBox*, 4> m_region{};
    QAbstractButton* m_wholeSheet = nullptr;
};

} // namespace tilewright
