#pragma once

#include "app/panels/stamp_list.h"
#include "app/panels/tile_picker.h"
#include "tests/gui/support/editor_fixture.h"

namespace tilewright {

inline void clickEntry(QListWidget& list, int row, Qt::KeyboardModifiers modifiers = {}) {
    list.scrollToItem(list.item(row));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, modifiers,
                      list.visualItemRect(list.item(row)).center());
}

inline void clickTerrain(EditorFixture& editor, int row, Qt::KeyboardModifiers modifiers = {}) {
    clickEntry(user::control<QListWidget>(editor.panel("terrains"), "Terrains"), row, modifiers);
}

inline TilePicker& pickerOf(EditorFixture& editor) {
    return user::control<TilePicker>(editor.panel("tiles"), "Tiles");
}

/// Drags over these places of the sheet on show.
inline void takeTiles(EditorFixture& editor, CellRect places,
                      Qt::KeyboardModifiers modifiers = {}) {
    TilePicker& picker = pickerOf(editor);
    user::drag(*picker.viewport(),
               {picker.rectOf(places.topLeft()).center(),
                picker.rectOf({places.right() - 1, places.bottom() - 1}).center()},
               modifiers);
}

} // namespace tilewright
