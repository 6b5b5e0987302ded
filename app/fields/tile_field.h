#pragma once

#include "app/fields/value_fields.h"

namespace tilewright {

/// A plain tile, or none. A click shows the map's sheets to choose from.
class TileField : public QWidget, public Field<Cell, EditStep::Own> {
public:
    explicit TileField(Shell& shell, bool canBeEmpty = true);

    void display(Cell value);
    void displayMixed();

private:
    void showSheets();

    Shell& m_shell;
    QPushButton* m_choose;
    QToolButton* m_clear;
    Cell m_value;
};

} // namespace tilewright
