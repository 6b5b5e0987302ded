#pragma once

#include <QString>

namespace tilewright {

/// Whether some Python here has the jsonschema package.
bool canCheckJsonSchema();
/// Empty if the file is valid; else the first things that are wrong with it.
QString schemaViolations(const QString& schemaPath, const QString& path);

} // namespace tilewright

#define TW_REQUIRE_JSON_SCHEMA()                                                                   \
    do {                                                                                           \
        if (!tilewright::canCheckJsonSchema())                                                     \
            QSKIP("python3-jsonschema is not installed");                                          \
    } while (false)
