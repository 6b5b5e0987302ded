#pragma once

#include <QSet>
#include <QString>

namespace tilewright {

/// "terrain3-deep-water": the number makes it unique, and of the user's text only a few ASCII
/// letters and digits remain.
QString fileKey(const char* kind, int number, const QString& name);

/// The file that goes with an export: "/maps/level.tscn.KEY.png" for "/maps/level.tscn". The
/// export's whole name is kept and a key has no dot, so no two exports share a companion,
/// unless the key is a shared one.
QString companionPath(const QString& exportPath, const QString& key,
                      const QString& extension = QStringLiteral("png"));

/// ASCII letters, digits and underscores with no leading digit, or `fallback` if none remain.
QString asciiIdentifier(const QString& text, const QString& fallback);

/// Hands out names that differ from each other, whatever their case.
class UniqueNames {
public:
    /// `wanted`, or else the first free one of "wanted_2", "wanted_3" and so on.
    QString take(const QString& wanted);

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_lastSuffix;
};

} // namespace tilewright
