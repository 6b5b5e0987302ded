#pragma once

#include <QSize>
#include <QString>

namespace tilewright::godot {

/// What the `project.godot` in or above a file's folder says. Without one, Godot's defaults.
class ProjectSettings {
public:
    explicit ProjectSettings(const QString& file);

    QSize windowSize(int godotVersion) const;
    /// Counted from 1. Empty if it has none.
    QString physicsLayerName(int number) const;

private:
    QString value(const QString& key) const;

    QString m_text;
};

} // namespace tilewright::godot
