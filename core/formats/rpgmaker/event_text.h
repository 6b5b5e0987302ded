#pragma once

#include <QJsonObject>

namespace tilewright::rpgmaker {

/// Each page's trigger, picture and commands, a line each. `event` is as `Codec::readEvent` gives.
QString describeEvent(const QJsonObject& event);
/// The ID of the tile that is a page's picture, or 0.
int tileOfPage(const QJsonValue& page);

} // namespace tilewright::rpgmaker
