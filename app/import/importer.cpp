#include "app/import/importer.h"

#include "core/base/tr.h"
#include "core/edit/map/rule_changes.h"

#include <QFileInfo>

namespace tilewright {
namespace {

constexpr CellSize startedMapSize{40, 30};

int currentTileSide(Shell& shell) {
    return (shell.session() ? shell.session()->map().tileSize : SheetGrid().tileSize).width();
}

} // namespace

void Importer::open(const QString& path, std::optional<TerrainId> replaced) {
    m_shell.runJob(
        Tr::tr("Reading %1").arg(QFileInfo(path).fileName()), this,
        [path, side = currentTileSide(m_shell)](Task& task) {
            return examineSheet(path, side, task);
        },
        [this, session = QPointer(m_shell.session()), replaced](ExaminedSheet sheet) {
            m_waiting.append({std::move(sheet), session, replaced});
            showNext();
        });
}

void Importer::showNext() {
    if (m_isAsking || m_waiting.isEmpty())
        return;
    m_isAsking = true;
    Waiting next = m_waiting.takeFirst();
    next.sheet.mapTileSide = currentTileSide(m_shell);
    using enum ImportDialog::Purpose;
    auto* dialog =
        new ImportDialog(m_shell.window(), next.sheet,
                         next.replaced ? Replace : (m_shell.session() ? AddToMap : StartMap));
    connect(dialog, &QDialog::finished, this, [this, dialog, next](int result) {
        if (result == QDialog::Accepted && !next.replaced)
            add(*dialog);
        else if (result == QDialog::Accepted && next.session)
            replace(*dialog, *next.session, *next.replaced);
        dialog->deleteLater();
        m_isAsking = false;
        showNext();
    });
    dialog->open();
}

void Importer::add(const ImportDialog& dialog) {
    const SheetImport request = dialog.request();
    const bool startsMap = dialog.wantsNewMap() || !m_shell.session();
    const Map before = startsMap ? Map::blank(startedMapSize, request.plan.grid.tileSize)
                                 : m_shell.session()->map();
    Map map = before;
    const Result<ImportedIds> ids = importSheet(map.tileset, request, dialog.reading().pixels());
    if (!ids) {
        m_shell.showError(ids.error());
        return;
    }
    MapSession& session = startsMap ? m_shell.workspace().open(before) : *m_shell.session();
    session.document().commit(Tr::tr("Import %1").arg(QFileInfo(request.image.path).fileName()),
                              map);
    if (!ids->terrains.isEmpty())
        session.setCurrentTerrain(ids->terrains[dialog.currentBlock()]);
    else if (const std::optional<SheetId> sheet = ids->sheet)
        session.setStamp(Stamp::of(Cell::ofTile({*sheet, {}})));
    m_shell.showDock(ids->terrains.isEmpty() ? "tiles" : "terrains");
}

void Importer::replace(const ImportDialog& dialog, MapSession& session, TerrainId id) {
    const Terrain art =
        terrainsOf(dialog.request(), dialog.reading().pixels())[dialog.currentBlock()];
    const auto work = [map = session.map(), art, id](Task&) mutable -> Result<Map> {
        if (const Terrain* former = map.tileset.terrain(id)) {
            Terrain terrain = *former;
            takeArt(terrain, art);
            changeTerrain(map, terrain);
        }
        return map;
    };
    const QString label = Tr::tr("Replace Sheet");
    m_shell.runJob(label, &session, work,
                   [this, &session, label, revision = session.document().revision()](Map map) {
                       if (session.document().revision() == revision)
                           session.document().commit(label, std::move(map));
                       else
                           m_shell.showWarnings({Tr::tr(
                               "The map changed meanwhile, so the sheet was not replaced.")});
                   });
}

} // namespace tilewright
