#pragma once

#include "core/model/map.h"

#include <QJsonValue>

namespace tilewright {

/// 20x15 cells that fit every RPG Maker: grass, then a pond and a path, then three props (one
/// flipped), and the objects "Well" at 3,4 and "门" at 18,12.
Map smallVillage();

/// An RPG Maker data file as another program reads it: JSON by Qt, Marshal by Ruby (see
/// tests/support/marshal_to_json.rb). Undefined if that fails.
QJsonValue judgedData(const QString& path);

/// The places, such as "/events/3/x" or "/data/41", where two values differ.
QStringList jsonDifferences(const QJsonValue& a, const QJsonValue& b, const QString& place = {});

/// Copies a folder, making its files writable.
void copyFolder(const QString& from, const QString& to);

} // namespace tilewright
