#pragma once

#include <QMap>
#include <QTemporaryDir>

namespace tilewright {

/// While it lives, settings and the user's folders lie in a temporary folder.
class PrivateHome {
public:
    PrivateHome();
    ~PrivateHome();
    Q_DISABLE_COPY_MOVE(PrivateHome)

    QString path(const QString& name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
    QMap<QByteArray, QByteArray> m_formerEnvironment;
};

} // namespace tilewright
