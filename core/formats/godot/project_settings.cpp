#include "core/formats/godot/project_settings.h"

#include "core/io/files.h"

#include <QDir>
#include <QRegularExpression>

namespace tilewright::godot {

ProjectSettings::ProjectSettings(const QString& file) {
    QDir folder = QFileInfo(file).absoluteDir();
    while (!folder.exists("project.godot") && !folder.isRoot() && folder.cdUp()) {
    }
    m_text = QString::fromUtf8(readFile(folder.filePath("project.godot")).value_or(QByteArray()));
}

QString ProjectSettings::value(const QString& key) const {
    return QRegularExpression("(?m)^" + key + R"(\s*=\s*"?([^"\r\n]*))").match(m_text).captured(1);
}

QSize ProjectSettings::windowSize(int godotVersion) const {
    const auto side = [&](const char* name, int usual) {
        const QString prefix = godotVersion == 3 ? "window/size/" : "window/size/viewport_";
        const int stated = value(prefix + name).toInt();
        return stated > 0 ? std::min(stated, limits::imageSide) : usual;
    };
    const QSize usual = godotVersion == 3 ? QSize(1024, 600) : QSize(1152, 648);
    return {side("width", usual.width()), side("height", usual.height())};
}

QString ProjectSettings::physicsLayerName(int number) const {
    return value("2d_physics/layer_" + QString::number(number));
}

} // namespace tilewright::godot
