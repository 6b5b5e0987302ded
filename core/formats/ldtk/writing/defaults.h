#pragma once

#include <QJsonObject>

namespace tilewright::ldtk {

/// One of LDtk's kinds of object: `values`, and the defaults for all else that its schema demands.
QJsonObject withDefaults(const char* kind, const QJsonObject& values);

} // namespace tilewright::ldtk
