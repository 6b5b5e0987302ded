#include "app/state/workspace.h"
#include "core/starter/starter_art.h"
#include "tests/support/suite.h"

#include <QSaveFile>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace tilewright {
namespace {

/// Writes another file and renames it into place, as most paint programs do.
bool saveSheetByRename(const QString& path, Qt::GlobalColor color) {
    QImage sheet(96, 128, QImage::Format_RGB32);
    sheet.fill(color);
    QSaveFile file(path);
    return file.open(QIODevice::WriteOnly) && sheet.save(&file, "PNG") && file.commit();
}

} // namespace

class MapSessionTest : public QObject {
    Q_OBJECT

private slots:
    void aSheetIsReadAgainWheneverItChanges() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("art/水.png");
        Map map = Map::blank({4, 4});
        const TerrainId id =
            map.tileset.addTerrain({.art = {.image = {.path = path}, .layout = "xp"}}).value();
        const MapSession session(map, {});
        const auto shown = [&] {
            return session.atlas()->terrain(id)->shapes[0].variants[0].frames[0].pixelColor(5, 5);
        };
        QVERIFY(session.atlas()->terrain(id)->missing);

        QVERIFY(QDir(folder.path()).mkdir("art"));
        for (const Qt::GlobalColor color : {Qt::red, Qt::green, Qt::blue}) {
            QVERIFY(saveSheetByRename(path, color));
            QTRY_COMPARE(shown(), QColor(color));
        }
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY(session.atlas()->terrain(id)->missing);
        QVERIFY(!session.document().isModified());
    }

    void onlyNewPicturesMakeANewAtlas() {
        MapSession session(starterMap({4, 4}), {});
        const QSignalSpy rebuilt(&session, &MapSession::atlasChanged);
        session.document().edit("Fade", [](Map& map) { map.layers[0].opacity = 0.5; });
        QCOMPARE(rebuilt.count(), 0);
        session.document().edit("Shrink", [](Map& map) { map.tileSize = {16, 16}; });
        QCOMPARE(session.atlas()->tileSize(), QSize(16, 16));
    }

    void objectsThatGoAreNoLongerSelected() {
        MapSession session(starterMap({4, 4}), {});
        session.document().edit(
            "Place", [](Map& map) { map.layers[0].content = ObjectLayer{{{.id = ObjectId{5}}}}; });
        session.setSelectedObjects({ObjectId{5}});
        session.document().undo();
        QVERIFY(session.selectedObjects().isEmpty());
    }

    void theWorkspaceRelaysOnlyTheCurrentMap() {
        Workspace workspace;
        MapSession& first = workspace.open(starterMap({4, 4}), {.path = "/absent/a.twmap"});
        MapSession& second = workspace.open(starterMap({4, 4}));
        const QSignalSpy relayed(&workspace, &Workspace::stampChanged);
        first.setCurrentTerrain(starter::sand);
        QCOMPARE(relayed.count(), 0);
        workspace.close(second);
        first.setCurrentTerrain(starter::dirt);
        QCOMPARE(relayed.count(), 1);
        QCOMPARE(workspace.sessionAt("/absent/x/../a.twmap"), &first);
        QCOMPARE(workspace.sessionAt("/absent/b.twmap"), nullptr);
    }

    void zoomingKeepsThePointUnderThePointer() {
        Viewport viewport;
        viewport.setMapSize({4000, 4000});
        viewport.setWidgetSize({800, 600});
        viewport.setZoom(1);
        const QPointF before = viewport.toMap({100, 50});
        viewport.zoomAbout(viewport.steppedZoom(3), {100, 50});
        QVERIFY(viewport.zoom() > 1);
        QVERIFY((viewport.toMap({100, 50}) - before).manhattanLength() < 1);
    }
};

TW_REGISTER_TEST(MapSessionTest)

} // namespace tilewright

#include "map_session_test.moc"
