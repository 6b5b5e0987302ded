#pragma once

#include "app/project/world/world_canvas.h"
#include "tests/gui/files/file_steps.h"
#include "tests/support/world_samples.h"

#include <QListWidget>
#include <QTreeWidget>

namespace tilewright {

inline void clickMapRow(EditorFixture& editor, int row) {
    auto& tree = editor.control<QTreeWidget>("Maps of the project");
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {},
                      tree.visualItemRect(tree.topLevelItem(row)).center());
    editor.waitForJobs();
}

/// The editor with a project of the maps "0", "1" and "2" in a row, each 10x8 cells with a "Gate".
/// It shows the world, with the first map open behind it.
class WorldEditor : public EditorFixture {
public:
    static constexpr ObjectId gate{7};

    WorldEditor() {
        Map piece = starterMap({10, 8});
        const MapObject object{.id = gate,
                               .shape = ObjectShape::Rectangle,
                               .name = "Gate",
                               .position = {32, 96},
                               .size = {32, 32},
                               .properties = {{"exit", {ObjectRef()}}}};
        piece.layers.append(
            {.id = piece.unusedLayerId(), .name = "Things", .content = ObjectLayer{{object}}});
        dropFiles({saveWorld(folder, {{piece, {0, 0}}, {piece, {10, 0}}, {piece, {20, 0}}}).path});
    }

    ProjectSession& project() { return shell().project(); }
    MapId idAt(int index) { return project().project().maps[index].id; }
    WorldCanvas& world() { return *window().findChild<WorldCanvas*>(); }
    /// Where a corner of the world's cells lies in its view.
    QPoint inWorld(QPointF cell) { return world().viewport().toWidget(cell * 32).toPoint(); }
    void dragInWorld(QPointF from, QPointF to) {
        user::drag(world(), {inWorld(from), inWorld((from + to) / 2), inWorld(to)});
        waitForJobs();
    }
    /// The first map, with the second in view beside it.
    void editFirstMap() {
        press("Esc");
        session().viewport().setZoom(0.5);
    }
    Project onDisk() {
        Task task;
        return loadProject(folder.path("game.twproject"), task).value();
    }
    Cell savedCell(const QString& name, CellPos cell) {
        return folder.load(name).value().layers[0].as<GridLayer>()->cells.at(cell);
    }
    void clickLastRow(const QString& listName) {
        auto& list = control<QListWidget>(listName);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.item(list.count() - 1)).center());
        waitForJobs();
    }

    ScratchFolder folder;
};

} // namespace tilewright
