#include "app/files/levels.h"

#include "app/widgets/form_dialog.h"
#include "core/base/tr.h"

#include <QLineEdit>
#include <QListWidget>

namespace tilewright {
namespace {

/// What all levels of a project have in common, besides the tileset.
QList<std::tuple<Foreign, QString, double, QPointF, QPointF>> sharedLayerSettings(const Map& map) {
    QList<std::tuple<Foreign, QString, double, QPointF, QPointF>> settings;
    for (const Layer& layer : map.layers) {
        if (layer.foreign.isEmpty() || settings.isEmpty() ||
            std::get<Foreign>(settings.last()) != layer.foreign)
            settings.append(
                {layer.foreign, layer.name, layer.opacity, layer.offset, layer.parallax});
    }
    return settings;
}

} // namespace

QString levelOf(const MapSession& session) {
    return levelOf(session.map(), session.file());
}

MapSession* sessionOf(const Workspace& workspace, const QString& path, const QString& level) {
    const MapSession* any = workspace.sessionAt(path);
    for (MapSession* session : workspace.sessions()) {
        if (any && session->path() == any->path() &&
            (levelOf(*session) == level || levelOf(*session).isEmpty()))
            return session;
    }
    return nullptr;
}

QStringList chooseLevels(QWidget* parent, const QString& path, const QStringList& levels) {
    FormDialog dialog(parent, Tr::tr("Levels of %1").arg(QFileInfo(path).fileName()),
                      Tr::tr("Open"));
    auto* list = new QListWidget;
    list->setObjectName("levels");
    list->setAccessibleName(Tr::tr("Levels"));
    list->setToolTip(
        Tr::tr("Each level opens in a tab of its own. Select several with Ctrl or Shift."));
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list->addItems(levels);
    list->setCurrentRow(0);
    dialog.body()->insertWidget(0, list, 1);
    list->setFocus();
    if (constexpr int mostWithoutSearch = 10; levels.size() > mostWithoutSearch) {
        auto* search = new QLineEdit;
        search->setObjectName("levelSearch");
        search->setPlaceholderText(Tr::tr("Search"));
        search->setAccessibleName(Tr::tr("Search"));
        search->setToolTip(Tr::tr("Search"));
        dialog.body()->insertWidget(0, search);
        search->setFocus();
        QObject::connect(search, &QLineEdit::textChanged, list, [list](const QString& text) {
            const QList<QListWidgetItem*> found = list->findItems(text, Qt::MatchContains);
            for (int row = 0; row < list->count(); ++row)
                list->item(row)->setHidden(!found.contains(list->item(row)));
            list->setCurrentItem(found.value(0), QItemSelectionModel::ClearAndSelect);
        });
    }
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QStringList chosen;
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    for (int row = 0; isAccepted && row < list->count(); ++row) {
        if (list->item(row)->isSelected() && !list->item(row)->isHidden())
            chosen.append(levels[row]);
    }
    return chosen;
}

void shareNewStamps(Workspace& workspace, const MapSession& saved, const StoredMap& written) {
    const QString& path = written.file.path;
    for (MapSession* other : workspace.sessions()) {
        FileStamps stamps = other->file().stamps;
        if (other == &saved || other->path() != path ||
            stamps.value(path) != saved.file().stamps.value(path) ||
            other->map().tileset != written.map.tileset ||
            sharedLayerSettings(other->map()) != sharedLayerSettings(written.map))
            continue;
        stamps[path] = written.file.stamps.value(path);
        other->setFileStamps(stamps);
    }
}

} // namespace tilewright
