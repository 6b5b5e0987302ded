#include "app/rpgmaker/map_commands.h"

#include "app/widgets/controls.h"
#include "app/widgets/form_dialog.h"
#include "core/base/tr.h"
#include "core/formats/rpgmaker/map_writer.h"
#include "core/io/files.h"

#include <QCheckBox>

namespace tilewright {
namespace {

using rpgmaker::ProjectEdit;

struct TilesetChoices {
    QMap<int, QString> names;
    int suggested = 0;
};

Result<TilesetChoices> readTilesetChoices(const rpgmaker::Project& project, int nearId) {
    const auto codec = rpgmaker::Codec::of(project.maker);
    TW_ASSIGN(const rpgmaker::DataFile file, project.readData("Tilesets"));
    TW_ASSIGN(const auto tilesets, codec->readTilesets(file));
    TilesetChoices choices;
    for (const rpgmaker::TilesetRecord& tileset : tilesets) {
        if (!tileset.images.join(QString()).isEmpty())
            choices.names[tileset.id] = tileset.name;
    }
    if (choices.names.isEmpty())
        return fail(ErrorCode::Malformed, Tr::tr("The project has no tileset."), file.path);
    const auto beside =
        project.readData(rpgmaker::mapStem(nearId)).and_then([&](const rpgmaker::DataFile& map) {
            return codec->readMap(map);
        });
    choices.suggested = beside ? beside->tilesetId : 0;
    return choices;
}

} // namespace

MapCommands::MapCommands(Shell& shell, ProjectState& state)
    : QObject(&state), m_shell(shell), m_state(state) {
    connect(&state, &ProjectState::changed, this, &MapCommands::listMaps);
    connect(&shell.project(), &ProjectSession::replaced, this, [this] {
        if (m_shell.project().listEditor() != this)
            m_state.forget();
    });
}

void MapCommands::listMaps() {
    Project listed{.path = project().folder, .joinsMaps = false};
    for (const auto [id, parentId] : rpgmaker::mapTree(m_state.contents()->maps))
        listed.maps.append({.id = MapId{id},
                            .name = nameOf(id),
                            .path = m_state.contents()->paths.value(id, project().mapPath(id)),
                            .parent = MapId{parentId}});
    m_shell.project().show(listed, this);
}

QString MapCommands::nameOf(int id) const {
    const QString name = m_state.contents()->maps.value(id).name;
    return name.isEmpty() ? rpgmaker::mapStem(id) : name;
}

void MapCommands::write(const Planner& plan, const std::function<void(const ProjectEdit&)>& done) {
    const auto work = [plan](Task& task) -> Result<ProjectEdit> {
        TW_ASSIGN(ProjectEdit edit, plan(task));
        TW_TRY(edit.apply());
        return edit;
    };
    m_shell.runJob({}, &m_state, work,
                   [state = &m_state, project = project(), done](const ProjectEdit& edit) {
                       state->show(project);
                       if (done)
                           done(edit);
                   });
}

void MapCommands::add(MapId beside) {
    const int nearId = static_cast<int>(beside);
    m_shell.runJob(
        {}, &m_state,
        [project = project(), nearId](Task&) { return readTilesetChoices(project, nearId); },
        [this, nearId](const TilesetChoices& choices) {
            askForNewMap(nearId, choices.names, choices.suggested);
        });
}

void MapCommands::askForNewMap(int nearId, const QMap<int, QString>& tilesets, int tilesetId) {
    const rpgmaker::Maker maker = project().maker;
    const int side = factsOf(maker).mapSide;
    const CellSize screen = maker == rpgmaker::Maker::Xp ? CellSize{20, 15} : CellSize{17, 13};
    auto* dialog =
        new FormDialog(m_shell.window(), Tr::tr("Add a Map to the Project"), Tr::tr("Add"));
    auto* name = dialog->addRow(Tr::tr("&Name"), new QLineEdit(Tr::tr("Untitled")));
    name->selectAll();
    auto* tileset = dialog->addRow(Tr::tr("&Tileset"), new QComboBox);
    for (const int id : tilesets.keys())
        tileset->addItem(QStringLiteral("%1: %2").arg(id).arg(tilesets[id]), id);
    tileset->setCurrentIndex(std::max(0, tileset->findData(tilesetId)));
    auto* width = dialog->addRow(Tr::tr("&Width"), spinBox(1, side, screen.width));
    auto* height = dialog->addRow(Tr::tr("&Height"), spinBox(1, side, screen.height));
    auto* inside = dialog->addRow({}, new QCheckBox(withoutMnemonics(
                                          Tr::tr("Beneath “%1” in the tree").arg(nameOf(nearId)))));
    dialog->form()->setRowVisible(inside, nearId != 0);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, &m_state, [=, this] {
        const rpgmaker::MapEntry entry{0, name->text().trimmed(), inside->isChecked() ? nearId : 0};
        write(
            [project = project(), entry, size = CellSize{width->value(), height->value()},
             chosen = tileset->currentData().toInt()](Task&) -> Result<ProjectEdit> {
                TW_ASSIGN(const QByteArray file, blankMapFile(project.maker, size, chosen));
                return addingMap(project, entry, file);
            },
            [shell = &m_shell](const ProjectEdit& edit) { shell->openFile(edit.paths().first()); });
    });
    dialog->open();
}

void MapCommands::duplicate(MapId map) {
    const int id = static_cast<int>(map);
    const MapSession* session = m_shell.workspace().sessionAt(project().mapPath(id));
    const rpgmaker::MapEntry entry{.name = Tr::tr("%1 copy").arg(nameOf(id)), .afterId = id};
    write(
        [project = project(), entry, id,
         open = session ? std::optional(session->map())
                        : std::nullopt](Task& task) -> Result<ProjectEdit> {
            TW_ASSIGN(const QByteArray file,
                      open ? rpgmaker::makerMapBytes(*open, {}, task)
                           : readFile(project.mapPath(id), rpgmaker::maxDataFileBytes));
            return addingMap(project, entry, file);
        },
        [shell = &m_shell](const ProjectEdit& edit) { shell->openFile(edit.paths().first()); });
}

void MapCommands::rename(MapId map, const QString& name) {
    const int id = static_cast<int>(map);
    write([project = project(), id, name](Task&) { return renamingMap(project, id, name); }, {});
}

void MapCommands::remove(MapId map) {
    const int id = static_cast<int>(map);
    const rpgmaker::Project from = project();
    const QString name = nameOf(id);
    if (!askUser(m_shell.window(), Tr::tr("Remove “%1” from the project?").arg(name),
                 Tr::tr("Transfers to it will lead nowhere. The maps beneath it stay, and its file "
                        "is kept under a name that ends in “.removed”."),
                 {Tr::tr("Remove")}))
        return;
    if (MapSession* open = m_shell.workspace().sessionAt(from.mapPath(id));
        open && !m_shell.closeSession(*open))
        return;
    write([from, id](Task&) { return removingMap(from, id); },
          [this, name](const ProjectEdit& edit) {
              m_shell.showNotice({.text = Tr::tr("“%1” was removed.").arg(name),
                                  .actionText = Tr::tr("Undo"),
                                  .action = [this, edit] {
                                      write([edit](Task&) { return edit.reversed(); }, {});
                                  }});
          });
}

} // namespace tilewright
