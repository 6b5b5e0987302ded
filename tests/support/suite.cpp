#include "tests/support/suite.h"

#include <QDir>

#include <map>

namespace tilewright {
namespace {

std::map<QString, std::unique_ptr<QObject> (*)()>& registeredSuites() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> suites;
    return suites;
}

} // namespace

bool registerSuite(const char* file, std::unique_ptr<QObject> (*create)()) {
    return registeredSuites().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), create).second;
}

int runSuites(QStringList arguments) {
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !registeredSuites().contains(wanted)) {
        qCritical("There is no suite called %s", qPrintable(wanted));
        return 2;
    }
    int failures = 0;
    for (const auto& [name, create] : registeredSuites()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(create().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

QString builtProgram(const QString& name) {
    return QDir::cleanPath(QDir(QCoreApplication::applicationDirPath()).absoluteFilePath(name));
}

QString sourcePath(const QString& relative) {
    return builtProgram(QStringLiteral(SOURCE_FROM_BINARIES "/") + relative);
}

QString sharedPath(const QString& relative) {
    return sourcePath("../shared/" + relative);
}

} // namespace tilewright
