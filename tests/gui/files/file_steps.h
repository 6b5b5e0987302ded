#pragma once

#include "core/edit/cells/painting.h"
#include "core/formats/registry.h"
#include "core/io/files.h"
#include "core/starter/starter_art.h"
#include "tests/gui/support/editor_fixture.h"

namespace tilewright {

inline Map withGrassAt(Map map, CellPos cell) {
    paintCells(map, map.layers[0].id, CellSet(cell), Cell::ofTerrain(starter::grass));
    return map;
}

inline Result<Map> mapOnDisk(const QString& path) {
    Task task;
    return readMap(path, task);
}

inline Result<void> putOnDisk(const Map& map, const QString& path) {
    Task task;
    return writeMap(map, path, task);
}

/// Writes a small empty map under this name, and opens it with Ctrl+O.
inline void openFreshMap(EditorFixture& editor, const QString& name) {
    TW_VERIFY_OK(putOnDisk(starterMap({8, 6}), editor.path(name)));
    editor.answerFileChooser(editor.path(name));
    editor.press("Ctrl+O");
    QCOMPARE(editor.session().path(), editor.path(name));
}

inline QStringList tabTitles(EditorFixture& editor) {
    QStringList titles;
    for (const MapSession* session : editor.workspace().sessions())
        titles.append(session->title());
    return titles;
}

} // namespace tilewright
