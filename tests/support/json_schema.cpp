#include "tests/support/json_schema.h"

#include "tests/support/programs.h"

namespace tilewright {
namespace {

/// The system's packages are not seen by a Python that comes earlier on the path.
QString pythonWithJsonSchema() {
    static const QString found = []() -> QString {
        for (const char* python : {"/usr/bin/python3", "python3"}) {
            if (runProgram(python, {"-c", "import jsonschema"}).exitCode == 0)
                return python;
        }
        return {};
    }();
    return found;
}

} // namespace

bool canCheckJsonSchema() {
    return !pythonWithJsonSchema().isEmpty();
}

QString schemaViolations(const QString& schemaPath, const QString& path) {
    const QString script = "import json, sys, jsonschema\n"
                           "schema, file = (json.load(open(p, 'rb')) for p in sys.argv[1:])\n"
                           "jsonschema.validate(file, schema)";
    const ProgramRun run = runProgram(pythonWithJsonSchema(), {"-c", script, schemaPath, path});
    return run.exitCode == 0 ? QString() : "Invalid: " + QString::fromUtf8(run.errors.left(2000));
}

} // namespace tilewright
