#pragma once

#include "core/model/map_object.h"

#include <QFont>
#include <QTextOption>

class QPainter;

namespace tilewright {

/// False in a program without a `QGuiApplication`, or on a machine without fonts.
bool canDrawText();

QFont fontOf(const TextStyle& style);
QTextOption textOptionOf(const TextStyle& style);
/// The size that shows all of a text object: its own, or more. Wrapped text grows downwards.
QSizeF sizeToShowText(const MapObject& object);
/// The painter works in the object's own coordinates. What does not fit its box is cut off.
void paintText(QPainter& painter, const MapObject& object);

} // namespace tilewright
