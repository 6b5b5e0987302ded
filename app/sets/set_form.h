#pragma once

#include "app/state/shell.h"
#include "app/widgets/color_button.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

namespace tilewright {

/// Chooses a set of the current map, one of its colours and a sheet, and edits all of the set but
/// its labels.
class SetForm : public QWidget {
    Q_OBJECT

public:
    explicit SetForm(Shell& shell);

    /// Shows the map as it is now, and keeps what is chosen within it.
    void display();
    /// Turns to the set of the current terrain, if it has one.
    void followCurrentTerrain();
    void addSet();

    /// -1 in a map without sets.
    int set() const { return m_set; }
    Label color() const { return m_color; }
    SheetId sheet() const { return m_sheet; }

signals:
    void choiceChanged();

private:
    void addSetRows();
    void addColorRows();
    void addOptionRows();
    void displayColors(const Tileset& tileset, const TransitionSet& set);
    void choose(int set, int color);
    void addColor();
    void removeColor();
    void edit(const QString& label, const std::function<void(Tileset&, TransitionSet&)>& change,
              const QString& mergeKey = {});

    Shell& m_shell;
    int m_set = -1;
    Label m_color = 1;
    SheetId m_sheet{};
    bool m_isDisplaying = false;

    QFormLayout* m_form;
    QComboBox* m_sets = new QComboBox;
    QLineEdit* m_name = new QLineEdit;
    QComboBox* m_kind = new QComboBox;
    QComboBox* m_sheets = new QComboBox;
    QListWidget* m_colors = new QListWidget;
    QToolButton* m_removeColor = nullptr;
    ColorButton* m_swatch = new ColorButton;
    QDoubleSpinBox* m_weight = new QDoubleSpinBox;
    QCheckBox* m_joinsCells = nullptr;
    QList<std::pair<QCheckBox*, bool TileTurns::*>> m_turns;
};

} // namespace tilewright
