#pragma once

#include <QString>

namespace tilewright {

/// Loads our texts and Qt's in a language such as "de", or in the system's if it is empty.
/// A language that we lack leaves both in English.
void installTranslations(const QString& language);

} // namespace tilewright
