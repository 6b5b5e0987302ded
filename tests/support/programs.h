#pragma once

#include <QStandardPaths>
#include <QStringList>

namespace tilewright {

struct ProgramRun {
    /// -1 if it did not start, crashed or ran for over two minutes.
    int exitCode = -1;
    QByteArray output;
    QByteArray errors;
};

/// Runs a program to its end, without a display.
ProgramRun runProgram(const QString& program, const QStringList& arguments,
                      const QString& folder = {}, const QByteArray& input = {});
/// The same for the built `tilewright-cli`.
ProgramRun runCli(const QStringList& arguments, const QString& folder = {},
                  const QByteArray& input = {});

} // namespace tilewright

#define TW_REQUIRE_PROGRAM(name)                                                                   \
    do {                                                                                           \
        if (QStandardPaths::findExecutable(name).isEmpty())                                        \
            QSKIP(name " is not installed");                                                       \
    } while (false)
