#include "app/rules/automapping.h"

#include "app/state/shell.h"
#include "core/automap/automapper.h"
#include "core/automap/rules_file.h"
#include "core/base/exceptions.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace tilewright {
namespace {

constexpr const char* whileDrawingKey = "automapping/whileDrawing";

/// Rule maps as they were last read for one map.
struct LoadedRules {
    QString path;
    QString mapPath;
    QList<automap::RuleMap> maps;
    FileStamps stamps;

    Result<void> renew(const QString& rulesPath, const QString& forMap, Task& task) {
        const auto isUnchanged = [](const auto& file) {
            return FileStamp::of(file.first) == file.second;
        };
        if (path == rulesPath && mapPath == forMap &&
            std::all_of(stamps.constKeyValueBegin(), stamps.constKeyValueEnd(), isUnchanged))
            return {};
        TW_ASSIGN(const auto read, automap::readRules(rulesPath, forMap, task));
        *this = {rulesPath, forMap, read, task.takeLinkedFiles()};
        return {};
    }
};

struct Automapping {
    QString chosenFile;
    LoadedRules rules;
    /// The command's own result is being committed.
    bool isCommitting = false;
};

QString rulesFileOf(const MapSession& session) {
    const QString& chosen = session.data<Automapping>().chosenFile;
    return chosen.isEmpty() ? automap::rulesFileFor(session.path()) : chosen;
}

bool chooseRulesFile(Shell& shell, MapSession& session) {
    const QString path = shell.chooseFileToOpen(
        {.title = Tr::tr("Choose Automapping Rules"),
         .filters = {Tr::tr("Automapping rules (*.txt *.tmx *.tmj *.json *.twmap)")},
         .start = session.path().isEmpty() ? QString() : QFileInfo(session.path()).path()});
    if (!path.isEmpty())
        session.data<Automapping>().chosenFile = path;
    return !path.isEmpty();
}

void automapOnCommand(Shell& shell, MapSession& session) {
    if (rulesFileOf(session).isEmpty() && !chooseRulesFile(shell, session))
        return;
    automap::Request request{.mapPath = session.path(),
                             .seed = QRandomGenerator::global()->generate()};
    if (const Selection& selection = session.document().selection())
        request.cells = *selection;
    const QString label = Tr::tr("AutoMap");
    using Outcome = std::pair<Map, LoadedRules>;
    shell.runJob(
        label, &session,
        [outcome = Outcome(session.map(), session.data<Automapping>().rules), request,
         path = rulesFileOf(session)](Task& task) mutable -> Result<Outcome> {
            TW_TRY(outcome.second.renew(path, request.mapPath, task));
            TW_TRY(automap::applyRules(outcome.first, outcome.second.maps, request, task));
            return outcome;
        },
        [&shell, &session, label, before = session.document().revision()](const Outcome& outcome) {
            auto& state = session.data<Automapping>();
            state.rules = outcome.second;
            const QScopedValueRollback committing(state.isCommitting, true);
            if (session.document().revision() != before)
                shell.showWarnings(
                    {Tr::tr("“%1” was dropped because the map changed meanwhile. Do it again.")
                         .arg(label)},
                    &session);
            else if (outcome.first == session.map())
                shell.showInfo(Tr::tr("The rules changed nothing."));
            else
                session.document().commit(label, outcome.first);
        });
}

void automapAfterDrawing(Shell& shell, MapSession& session, const Map& before, Map& edited) {
    // More would hold up the window, and is no stroke.
    constexpr int mostCells = 1 << 18;
    auto& state = session.data<Automapping>();
    const QString path = state.isCommitting ? QString() : rulesFileOf(session);
    auto request = path.isEmpty() ? std::nullopt : automap::requestAfterDrawing(before, edited);
    if (!request || !request->cells)
        return;
    if (request->cells->count() > mostCells)
        return shell.showInfo(Tr::tr("That is too much to automap while drawing. Use AutoMap."));
    request->mapPath = session.path();
    Task task;
    const Result<void> outcome = catchExceptions([&]() -> Result<void> {
        TW_TRY(state.rules.renew(path, session.path(), task));
        return automap::applyRules(edited, state.rules.maps, *request, task);
    });
    shell.showWarnings(task.warnings(), &session);
    if (!outcome)
        shell.showError(outcome.error(), &session);
}

} // namespace

void installAutomapping(Shell& shell) {
    const QString menu = "map.automapping";
    shell.addSubmenu({.id = menu, .text = Tr::tr("Automapping"), .menu = Menu::Map, .group = 60});
    shell.addMapAction({.id = "map.automap",
                        .text = Tr::tr("AutoMap"),
                        .shortcut = Qt::CTRL | Qt::Key_M,
                        .submenu = menu,
                        .hint = Tr::tr("Applies Tiled's automapping rules.")},
                       [&shell](MapSession& session) { automapOnCommand(shell, session); });
    QAction* whileDrawing = shell.addAction({.id = "map.automapWhileDrawing",
                                             .text = Tr::tr("AutoMap While Drawing"),
                                             .submenu = menu,
                                             .checkable = true});
    whileDrawing->setChecked(QSettings().value(whileDrawingKey).toBool());
    QObject::connect(whileDrawing, &QAction::triggered, &shell, [&shell, whileDrawing](bool on) {
        MapSession* session = shell.session();
        if (on && session && rulesFileOf(*session).isEmpty() && !chooseRulesFile(shell, *session))
            whileDrawing->setChecked(false);
        QSettings().setValue(whileDrawingKey, whileDrawing->isChecked());
    });
    shell.addMapAction(
        {.id = "map.automapRules", .text = Tr::tr("Choose Rules File…"), .submenu = menu},
        [&shell](MapSession& session) { chooseRulesFile(shell, session); });
    QObject::connect(&shell.workspace(), &Workspace::opened, &shell,
                     [&shell, on = QPointer(whileDrawing)](MapSession* session) {
                         session->document().setFollowUp(
                             [&shell, session, on](const Map& before, Map& edited) {
                                 if (on && on->isChecked())
                                     automapAfterDrawing(shell, *session, before, edited);
                             });
                     });
}

} // namespace tilewright
