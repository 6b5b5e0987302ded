#pragma once

#include "core/formats/ldtk/project_file.h"
#include "core/model/map.h"

namespace tilewright::ldtk {

// What a project stores for games to read, and what follows from the rest.

/// `map` is the level as read.
QJsonObject withAutoTiles(QJsonObject level, const Map& map, const QJsonValue& project);
/// The level at this pixel of its world, and its entities with it.
QJsonObject movedTo(QJsonObject level, QPoint position);
/// With the place of its background picture for the size that it now has.
QJsonObject withBackgroundPlaced(QJsonObject level, const QString& projectPath);
/// Each of `levels` is whole.
QJsonArray tableOfContents(const QJsonValue& project, const QList<LevelEntry>& levels);
/// A project or level that is moved from one project's file to another names the same files.
QJsonValue withPathsMoved(const QJsonValue& json, const QString& from, const QString& to);

} // namespace tilewright::ldtk
