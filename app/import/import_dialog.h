#pragma once

#include "app/import/correction_form.h"
#include "app/import/guess_card.h"
#include "app/import/scratch_pad.h"
#include "app/import/stand_in_strip.h"
#include "app/widgets/form_dialog.h"
#include "app/widgets/sheet_view.h"

#include <QLineEdit>

namespace tilewright {

/// Shows how a sheet was understood, lets the person try and correct it, and accepts on Enter.
class ImportDialog : public FormDialog {
    Q_OBJECT

public:
    enum class Purpose {
        AddToMap,
        /// No map is open.
        StartMap,
        /// One block gives an existing terrain new pictures.
        Replace,
    };

    ImportDialog(QWidget* parent, ExaminedSheet sheet, Purpose purpose);

    const SheetReading& reading() const { return m_reading; }
    SheetImport request() const;
    /// The terrain that is on the scratch pad, as an index of the plan's blocks.
    int currentBlock() const { return m_currentBlock; }
    bool wantsNewMap() const;

    /// Waits for a correction that is still being worked out.
    void accept() override;

private:
    QBoxLayout* guessColumn();
    QBoxLayout* sheetColumn();
    void addRows();
    void showPlan();
    void showTerrain();
    void selectBlockAt(TilePos tile);
    void arrangeByHand();

    SheetReading m_reading;
    Purpose m_purpose;
    int m_currentBlock = 0;
    bool m_acceptsWhenReady = false;
    QList<GuessCard*> m_cards;
    SheetView* m_view;
    ScratchPad* m_pad;
    StandInStrip* m_standIns;
    QLineEdit* m_name;
    QCheckBox* m_loneTile;
    QCheckBox* m_plainTiles;
    QComboBox* m_sizeChoice;
};

} // namespace tilewright
