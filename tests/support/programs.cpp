#include "tests/support/programs.h"

#include "tests/support/suite.h"

#include <QProcess>

namespace tilewright {

ProgramRun runProgram(const QString& program, const QStringList& arguments, const QString& folder,
                      const QByteArray& input) {
    constexpr int patienceMilliseconds = 120'000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(patienceMilliseconds) &&
                       process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

ProgramRun runCli(const QStringList& arguments, const QString& folder, const QByteArray& input) {
    return runProgram(builtProgram("tilewright-cli"), arguments, folder, input);
}

} // namespace tilewright
